// What happened says that one request let another go on. A package's name only says what to call that.
export const isLimiter = (name = ''): boolean =>
  /limit|queue|mutex|sema|lock\b|bottleneck|throat|throttle|^fastq$/.test(name);
export const isPool = (name = ''): boolean =>
  /pool|^(?:tarn|mysql2?|mariadb|mongodb|postgres|tedious|oracledb)$/.test(name);
export const isBatcher = (name = ''): boolean => /loader|dedupe|cache|memoize/.test(name);
