import type { Settings } from '../../../platform/settings.js';
import type { FileKind, FileSearch } from '../../capabilities/documents.js';
import { readPages } from '../../pages.js';
import type { Access, ToolDefinition } from '../../provider.js';
import { callerOf, scope } from './client.js';
import { openDocs } from './docs.js';
import { googleFile } from './drive-links.js';
import { openSheets } from './sheets.js';

const MOST_PAGES = 10;
const FIELDS = 'nextPageToken,files(id,name,mimeType,ownedByMe,isAppAuthorized)';
const DOC = 'application/vnd.google-apps.document';
const SHEET = 'application/vnd.google-apps.spreadsheet';
const FOLDER = 'application/vnd.google-apps.folder';

/** `drive.file` also lets the Docs and Sheets APIs make files, and open the ones that we made. */
export function googleDrive(settings: Settings): ToolDefinition {
  return {
    scopes: [scope('drive.file')],
    optionalScopes: settings.GOOGLE_RESTRICTED_SCOPES ? [scope('drive.readonly')] : [],
    capabilities: {
      documents: (access) => openDocs(settings, access),
      spreadsheets: (access) => openSheets(settings, access),
      files: (access) => ({
        opensAnyFile: false,
        read: (file) =>
          (file.kind === 'sheet' ? openSheets : openDocs)(settings, access).read(file),
        search: driveSearch(settings, access),
      }),
    },
  };
}

function driveSearch(settings: Settings, access: Access): FileSearch {
  const call = callerOf(settings, access, async (options) => {
    const { drive } = await import('@googleapis/drive');
    return drive({ version: 'v3', ...options }).files;
  });
  const isGranted = access.connection.scopes.includes(scope('drive.readonly'));
  const seesAll = settings.GOOGLE_RESTRICTED_SCOPES && isGranted;

  return {
    seesAll,
    async find(words, kind, most) {
      const q = [
        ...words.map((word) => `name contains '${word.replace(/['\\]/g, '\\$&')}'`),
        kind ? `mimeType = '${kind === 'sheet' ? SHEET : DOC}'` : `mimeType != '${FOLDER}'`,
        'trashed = false',
      ].join(' and ');
      const query = { q, orderBy: 'modifiedTime desc', fields: FIELDS };
      const { items } = await readPages(
        async (pageToken) => {
          const page = await call('read', (api) => api.list({ ...query, pageToken }));
          // A token from when the setting was on still sees everything.
          const visible = page.files?.filter(({ isAppAuthorized }) => seesAll || isAppAuthorized);
          return { items: visible, next: page.nextPageToken };
        },
        { mostPages: MOST_PAGES, enough: most },
      );
      return items.slice(0, most).map(({ id, name, mimeType, ownedByMe }) => ({
        ...googleFile(kindOf(mimeType), id ?? '', name),
        isSomeoneElses: !ownedByMe,
      }));
    },
  };
}

function kindOf(mimeType: string | null | undefined): FileKind {
  if (mimeType === DOC) return 'doc';
  return mimeType === SHEET ? 'sheet' : 'other';
}
