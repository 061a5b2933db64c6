import { sweep } from './support/seeds';

sweep('finish');
