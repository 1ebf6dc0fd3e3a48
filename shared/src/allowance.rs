//! The arithmetic of rate limits.

use serde::{Deserialize, Serialize};

use crate::Date;

/// How much of something a caller may do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Allowance {
    /// `burst` at once, and one more every `refill_ms`.
    Bucket { burst: f64, refill_ms: f64 },
    /// So many in a UTC day.
    Daily(f64),
}

/// How much of an allowance was in use at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Usage {
    pub used: f64,
    pub at: i64,
}

impl Allowance {
    /// `factor` times the burst, the speed of the refill and the daily cap. One at a time is always allowed.
    pub fn times(self, factor: f64) -> Self {
        match self {
            Self::Bucket { burst, refill_ms } => {
                Self::Bucket { burst: (burst * factor).max(1.0), refill_ms: refill_ms / factor }
            }
            Self::Daily(cap) => Self::Daily((cap * factor).max(1.0)),
        }
    }

    /// The usage after taking one more, or else the milliseconds until that is allowed.
    pub fn take(self, usage: Usage, now: i64) -> Result<Usage, i64> {
        let now = now.max(usage.at);
        let (used, wait) = match self {
            Self::Bucket { burst, refill_ms } => {
                let used = (usage.used - (now - usage.at) as f64 / refill_ms).max(0.0) + 1.0;
                (used, ((used - burst) * refill_ms).ceil() as i64)
            }
            Self::Daily(cap) => {
                let used = if Date::of(usage.at) == Date::of(now) { usage.used + 1.0 } else { 1.0 };
                (used, if used > cap { Date::of(now).plus(1).start() - now } else { 0 })
            }
        };
        if wait > 0 { Err(wait) } else { Ok(Usage { used, at: now }) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::calendar::{DAY, HOUR};

    const NOON: i64 = 20_000 * DAY + 12 * HOUR;
    const BUCKET: Allowance = Allowance::Bucket { burst: 20.0, refill_ms: 2000.0 };

    /// Takes until refused. Gives how many were taken, and the wait.
    fn drain(allowance: Allowance, usage: &mut Usage, now: i64) -> (u32, i64) {
        let mut taken = 0;
        loop {
            match allowance.take(*usage, now) {
                Ok(after) => (*usage, taken) = (after, taken + 1),
                Err(wait) => return (taken, wait),
            }
        }
    }

    #[test]
    fn a_bucket_gives_its_burst_and_then_refills_up_to_it() {
        let mut usage = Usage::default();
        assert_eq!(drain(BUCKET, &mut usage, NOON), (20, 2000));
        assert_eq!(drain(BUCKET, &mut usage, NOON + 1500), (0, 500));
        assert_eq!(drain(BUCKET, &mut usage, NOON + 4000), (2, 2000));
        assert_eq!(drain(BUCKET, &mut usage, NOON + DAY), (20, 2000));
    }

    #[test]
    fn a_clock_that_steps_back_gives_nothing() {
        let mut usage = Usage::default();
        drain(BUCKET, &mut usage, NOON);
        assert_eq!(drain(BUCKET, &mut usage, NOON - DAY).0, 0);
    }

    #[test]
    fn a_daily_cap_lifts_at_midnight_and_not_before() {
        let mut usage = Usage::default();
        assert_eq!(drain(Allowance::Daily(300.0), &mut usage, NOON), (300, 12 * HOUR));
        assert_eq!(drain(Allowance::Daily(300.0), &mut usage, NOON + 12 * HOUR - 1), (0, 1));
        assert_eq!(drain(Allowance::Daily(300.0), &mut usage, NOON + 12 * HOUR).0, 300);
    }

    #[test]
    fn a_scale_multiplies_the_burst_the_refill_and_the_cap() {
        assert_eq!(drain(BUCKET.times(5.0), &mut Usage::default(), NOON), (100, 400));
        assert_eq!(drain(Allowance::Daily(300.0).times(0.01), &mut Usage::default(), NOON).0, 3);
        assert_eq!(drain(BUCKET.times(0.001), &mut Usage::default(), NOON).0, 1);
    }
}
