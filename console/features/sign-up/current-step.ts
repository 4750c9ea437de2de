import { createContext } from 'react';
import type { StepName } from './steps.js';

/** The step on the screen, which decides where Back and Continue lead. */
export const CurrentStep = createContext<StepName>('welcome');
