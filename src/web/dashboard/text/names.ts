/** What the scenario on the page is called in messages, and in reports if it gives no name. */
export const SCENARIO_NAME = 'My scenario';
