import '../../common/web/no-eval.js';
import '@fontsource-variable/inter/opsz.css';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { mount } from '../../common/web/mount.js';
import { Gate } from './gate.js';

const router = createBrowserRouter([{ path: '*', element: <Gate /> }], { basename: '/admin' });

mount(<RouterProvider router={router} />);
