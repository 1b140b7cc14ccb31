import { entryInUrl } from './entry.js';
import { launch } from './launch.js';

launch({ programName: /[?&](start=)?screen\b/i.test(location.search) ? 'full' : 'arcade', entryFor: entryInUrl });
