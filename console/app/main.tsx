import '../../common/web/no-eval.js';
import { RouterProvider } from 'react-router/dom';
import { mount } from '../../common/web/mount.js';
import { router } from './router.js';
import { Toasts } from './toasts.js';

mount(
  <>
    <RouterProvider router={router} />
    <Toasts />
  </>,
);
