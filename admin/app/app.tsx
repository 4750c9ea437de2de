import type { ReactNode } from 'react';
import { Admin, CustomRoutes, Resource } from 'react-admin';
import { Route } from 'react-router';
import { queryClient } from '../../common/web/query-client.js';
import { AuditList } from '../audit/audit-list.js';
import { FailedJobList } from '../jobs/failed-job-list.js';
import { MisreadList } from '../misread/misread-list.js';
import { OverviewPage } from '../overview/overview-page.js';
import { ProfileList } from '../profiles/profile-list.js';
import { ProfilePage } from '../profiles/profile-page.js';
import { TriggerPage } from '../trigger/trigger-page.js';
import { dataProvider } from './data-provider.js';
import { Frame } from './frame.js';
import { darkTheme, lightTheme } from './theme.js';

export function App({ productName }: { productName: string }): ReactNode {
  return (
    <Admin
      title={`${productName} Operations`}
      dataProvider={dataProvider}
      queryClient={queryClient}
      layout={Frame}
      dashboard={OverviewPage}
      lightTheme={lightTheme}
      darkTheme={darkTheme}
      disableTelemetry
    >
      <Resource name="profiles" list={ProfileList} show={ProfilePage} recordRepresentation="name" />
      <Resource name="misread" list={MisreadList} />
      <Resource name="jobs" list={FailedJobList} />
      <Resource name="audit" list={AuditList} />
      <CustomRoutes>
        <Route path="/trigger" element={<TriggerPage />} />
      </CustomRoutes>
    </Admin>
  );
}
