import { ensurePackage } from './package';

ensurePackage();
