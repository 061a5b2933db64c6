import { sweep } from './support/seeds';

sweep('fault');
