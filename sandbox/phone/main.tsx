import '../../common/web/no-eval.js';
import { mount } from '../../common/web/mount.js';
import { App } from './app.js';

mount(<App />);
