import { sweep } from './support/seeds';

sweep('predict');
