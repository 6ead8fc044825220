// A finding names the chart that it stands beside, so both take the names that follow from a metric from here.

export const chartOfPool = (id: string) => (id === 'hp' ? 'hit-points' : id.replaceAll('_', '-'));

export const chartOfRecovery = (pool: string) => `recovery-${chartOfPool(pool)}`;

/** A track's name is the author's, so its chart's is kept apart from all others. */
export const chartOfTrack = (id: string) => (id === 'exhaustion' ? id : `track-${id.replaceAll('_', '-')}`);
