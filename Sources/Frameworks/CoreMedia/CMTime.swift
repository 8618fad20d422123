@_exported import CoreAudioTypes

/// The numerator of a time.
public typealias CMTimeValue = Int64
/// The denominator of a time: how many units make a second.
public typealias CMTimeScale = Int32
/// Counts the passes of a timeline that repeats. It is usually 0.
public typealias CMTimeEpoch = Int64

/// The largest time scale.
public let kCMTimeMaxTimescale = Int(Int32.max)

/// What kind of time a `CMTime` is.
public struct CMTimeFlags: OptionSet, Hashable, Sendable, BitwiseCopyable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let valid = Self(rawValue: 1)
    public static let hasBeenRounded = Self(rawValue: 2)
    public static let positiveInfinity = Self(rawValue: 4)
    public static let negativeInfinity = Self(rawValue: 8)
    public static let indefinite = Self(rawValue: 16)
    public static let impliedValueFlagsMask: Self = [.positiveInfinity, .negativeInfinity, .indefinite]
}

/// How to round when a time changes its scale.
public enum CMTimeRoundingMethod: UInt32, Sendable {
    case roundHalfAwayFromZero = 1
    case roundTowardZero, roundAwayFromZero
    /// Towards zero for a coarser scale and away for a finer one, and never from a negative time to zero.
    case quickTime
    case roundTowardPositiveInfinity, roundTowardNegativeInfinity

    /// To the nearest unit, with halves going away from zero.
    public static var `default`: Self { .roundHalfAwayFromZero }
}

/// A time as the fraction `value / timescale` of a second.
public struct CMTime: Sendable, BitwiseCopyable {
    /// In units of `1 / timescale` seconds. It means nothing unless the time is numeric.
    public var value: CMTimeValue
    /// How many units make a second. It is positive in a numeric time.
    public var timescale: CMTimeScale
    /// Whether it is valid, infinite, indefinite or rounded. Without `valid` the rest do not count.
    public var flags: CMTimeFlags
    /// Tells apart times that repeat, as in a loop. A later epoch is later whatever its value.
    public var epoch: CMTimeEpoch

    public static let zero = CMTime(value: 0, timescale: 1)
    public static let invalid = CMTime()
    /// Not known, like the duration of a broadcast.
    public static let indefinite = CMTime(value: 0, timescale: 0, flags: [.valid, .indefinite], epoch: 0)
    public static let positiveInfinity = CMTime(value: 0, timescale: 0, flags: [.valid, .positiveInfinity], epoch: 0)
    public static let negativeInfinity = CMTime(value: 0, timescale: 0, flags: [.valid, .negativeInfinity], epoch: 0)

    /// Takes the fields as they are, without checking them.
    public init(value: CMTimeValue, timescale: CMTimeScale, flags: CMTimeFlags, epoch: CMTimeEpoch) {
        self.value = value
        self.timescale = timescale
        self.flags = flags
        self.epoch = epoch
    }

    /// An invalid time.
    public init() { self.init(value: 0, timescale: 0, flags: [], epoch: 0) }

    /// Invalid unless the scale is positive.
    public init(value: CMTimeValue, timescale: CMTimeScale) {
        self = timescale > 0 ? CMTime(value: value, timescale: timescale, flags: .valid, epoch: 0) : CMTime()
    }

    /// Rounds towards zero. The scale is halved until the value fits.
    public init(seconds: Double, preferredTimescale: CMTimeScale) {
        var scale = preferredTimescale
        while scale > 1 && abs(seconds * Double(scale)) >= 0x1p63 { scale /= 2 }
        let scaled = seconds * Double(scale)
        // 0.29 × 100 is slightly below 29 in floating point, and must not truncate to 28.
        let isWhole = abs(scaled - scaled.rounded()) <= 2 * scaled.ulp
        if scale <= 0 || seconds.isNaN {
            self.init()
        } else if let value = CMTimeValue(exactly: scaled.rounded(isWhole ? .toNearestOrEven : .towardZero)) {
            self.init(value: value, timescale: scale, flags: isWhole ? .valid : [.valid, .hasBeenRounded], epoch: 0)
        } else {
            self = seconds > 0 ? .positiveInfinity : .negativeInfinity
        }
    }

    /// True for infinite and indefinite times too. Check `isNumeric` before using `seconds`.
    public var isValid: Bool { flags.contains(.valid) }
    /// Whether it is the infinity that sorts after every number and after `indefinite`.
    public var isPositiveInfinity: Bool { isValid && flags.contains(.positiveInfinity) }
    /// Whether it is the infinity that sorts before every other time.
    public var isNegativeInfinity: Bool { isValid && flags.contains(.negativeInfinity) }
    /// Whether it is valid but not known, like the duration of a broadcast.
    public var isIndefinite: Bool { isValid && flags.contains(.indefinite) }
    /// Whether it is an ordinary, finite time.
    public var isNumeric: Bool { isValid && flags.isDisjoint(with: .impliedValueFlagsMask) && timescale > 0 }
    /// Whether it is numeric, and it or a time that it came from lost precision.
    public var hasBeenRounded: Bool { isNumeric && flags.contains(.hasBeenRounded) }

    /// NaN for an invalid or indefinite time.
    public var seconds: Double {
        isNumeric
            ? Double(value) / Double(timescale)
            : isPositiveInfinity ? .infinity : isNegativeInfinity ? -.infinity : .nan
    }

    /// The same time in another scale, or an infinity if it does not fit.
    public func convertScale(_ newTimescale: Int32, method: CMTimeRoundingMethod) -> CMTime {
        guard isNumeric else { return self }
        guard newTimescale > 0 else { return .invalid }
        var rule = method
        if method == .quickTime { rule = newTimescale < timescale ? .roundTowardZero : .roundAwayFromZero }
        var result = Fraction(self).time(in: newTimescale, rule) ?? (value > 0 ? .positiveInfinity : .negativeInfinity)
        guard result.isNumeric else { return result }
        if method == .quickTime && value < 0 && result.value == 0 { result.value = -1 }
        result.epoch = epoch
        return result
    }
}

extension CMTime: Comparable, Hashable {
    /// Negative infinity, numbers, indefinite, positive infinity, invalid.
    private var rank: Int { isNumeric ? 1 : isNegativeInfinity ? 0 : isIndefinite ? 2 : isPositiveInfinity ? 3 : 4 }

    public static func < (time1: CMTime, time2: CMTime) -> Bool {
        guard time1.isNumeric, time2.isNumeric else { return time1.rank < time2.rank }
        return (time1.epoch, Int128(time1.value) * Int128(time2.timescale)) < (
            time2.epoch, Int128(time2.value) * Int128(time1.timescale)
        )
    }

    public static func == (time1: CMTime, time2: CMTime) -> Bool { !(time1 < time2) && !(time2 < time1) }

    public func hash(into hasher: inout Hasher) {
        hasher.combine(rank)
        guard isNumeric else { return }
        let divisor = greatestCommonDivisor(Int128(value), Int128(timescale))
        hasher.combine([Int128(value) / divisor, Int128(timescale) / divisor, Int128(epoch)])
    }
}

extension CMTime {
    /// Exact, in the least common multiple of the scales, unless that exceeds a billion or the value overflows.
    public static func + (addend1: CMTime, addend2: CMTime) -> CMTime { sum(addend1, addend2, sign: 1) }

    /// As exact as `+`. An infinity minus itself is invalid.
    public static func - (minuend: CMTime, subtrahend: CMTime) -> CMTime { sum(minuend, subtrahend, sign: -1) }

    private static func sum(_ first: CMTime, _ second: CMTime, sign: Int128) -> CMTime {
        guard first.isValid, second.isValid else { return .invalid }
        if first.seconds.isInfinite || second.seconds.isInfinite {
            let total = [first.seconds, Double(sign) * second.seconds].filter(\.isInfinite).reduce(0, +)
            return total.isNaN ? .invalid : total > 0 ? .positiveInfinity : .negativeInfinity
        }
        guard first.isNumeric, second.isNumeric else { return .indefinite }
        guard first.epoch == second.epoch || first.epoch == 0 || second.epoch == 0 else { return .invalid }
        let (a, b) = (Int128(first.timescale), Int128(second.timescale))
        let common = a / greatestCommonDivisor(a, b) * b
        let total = Fraction(
            numerator: Int128(first.value) * (common / a) + sign * Int128(second.value) * (common / b),
            denominator: common,
            wasRounded: first.hasBeenRounded || second.hasBeenRounded)
        var result = total.fitted(to: common == max(a, b) ? common : min(common, Fraction.finestScale))
        if result.isNumeric && first.epoch != second.epoch { result.epoch = first.epoch | second.epoch }
        return result
    }
}

/// An exact intermediate result.
struct Fraction {
    static let finestScale: Int128 = 1_000_000_000

    var numerator: Int128
    /// Positive.
    var denominator: Int128
    var wasRounded: Bool

    /// Nil if the value does not fit.
    func time(in scale: Int32, _ method: CMTimeRoundingMethod) -> CMTime? {
        let (whole, part) = numerator.quotientAndRemainder(dividingBy: denominator)
        let (extra, rest) = (part * Int128(scale)).quotientAndRemainder(dividingBy: denominator)
        let movesAway =
            switch method {
            case .roundHalfAwayFromZero: 2 * abs(rest) >= denominator
            case .roundTowardZero, .quickTime: false
            case .roundAwayFromZero: true
            case .roundTowardPositiveInfinity: rest > 0
            case .roundTowardNegativeInfinity: rest < 0
            }
        guard let value = CMTimeValue(exactly: whole * Int128(scale) + extra + (movesAway ? rest.signum() : 0)) else {
            return nil
        }
        return CMTime(
            value: value, timescale: scale, flags: wasRounded || rest != 0 ? [.valid, .hasBeenRounded] : .valid,
            epoch: 0)
    }

    /// In this scale, halved until the value fits.
    func fitted(to scale: Int128) -> CMTime {
        sequence(first: Int32(scale)) { $0 > 1 ? $0 / 2 : nil }.lazy.compactMap { time(in: $0, .default) }.first { _ in
            true
        }
            ?? (numerator > 0 ? .positiveInfinity : .negativeInfinity)
    }
}

extension Fraction {
    init(_ time: CMTime) {
        self.init(numerator: Int128(time.value), denominator: Int128(time.timescale), wasRounded: time.hasBeenRounded)
    }
}

func greatestCommonDivisor(_ first: Int128, _ second: Int128) -> Int128 {
    second == 0 ? abs(first) : greatestCommonDivisor(second, first % second)
}
