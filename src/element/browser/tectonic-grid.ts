import { defineTectonic } from '../tectonic/index.js';

defineTectonic();
