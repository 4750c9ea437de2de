import Papa from 'papaparse';
import type { Repeat } from '../../../common/contracts/repeat.js';
import { describeRepeat, formatTime } from '../../language/wording/times.js';
import { dateIn } from '../../platform/local-time.js';
import { timeOfTask } from '../task-time.js';
import type { Task } from '../task.entity.js';
import { csvLines } from './formulas.js';

const HEADER = [
  'Task',
  'Status',
  'Date',
  'Time',
  'Time means',
  'Repeat',
  'Created on',
  'Closed on',
];

/** Tasks as a CSV that a spreadsheet opens and an import reads back. The BOM tells Excel it is UTF-8. */
export function exportCsv(tasks: readonly Task[], zone: string): string {
  return Papa.BYTE_ORDER_MARK + csvLines([HEADER, ...tasks.map((task) => cellsOf(task, zone))]);
}

function cellsOf(task: Task, zone: string): string[] {
  const time = timeOfTask(task, zone);
  return [
    task.title,
    task.status,
    time?.date ?? '',
    time?.time ? formatTime(time.time) : '',
    time?.meaning ?? '',
    task.repeat ? repeatCell(task.repeat) : '',
    dateIn(task.createdAt, zone),
    task.closedAt ? dateIn(task.closedAt, zone) : '',
  ];
}

/** Dates are whole, since the file may be read in another year. One time of day has its own column. */
function repeatCell(repeat: Repeat): string {
  const time = repeat.cadence.everyMinutes ? repeat.time : null;
  return describeRepeat(
    { ...repeat, time, moved: [] },
    { day: (date) => date, mostTimesListed: 0 },
  );
}
