/// Foundation's own `NSValue` holds only the structures that it knows.
///
/// It is unchecked because `NSValue` is. It never changes.
private final class TimeValue: NSValue, @unchecked Sendable {
    let range: CMTimeRange

    init(_ range: CMTimeRange) {
        self.range = range
        super.init()
    }

    required convenience init(bytes: UnsafeRawPointer, objCType: UnsafePointer<Int8>) { self.init(.invalid) }
    required convenience init?(coder: NSCoder) { nil }

    override var hash: Int { range.hashValue }
    override var description: String {
        "\(range.start.seconds) s" + (range.duration.isValid ? " for \(range.duration.seconds) s" : "")
    }
    override func isEqual(_ value: Any?) -> Bool { (value as? TimeValue)?.range == range }
}

extension NSValue: FactoryInitializable {
    /// Wraps a time, as `addBoundaryTimeObserver` needs. `timeValue` reads it back.
    public convenience init(time: CMTime) { self.init(timeRange: CMTimeRange(start: time, duration: .invalid)) }
    /// Wraps a range. `timeRangeValue` reads it back.
    public convenience init(timeRange: CMTimeRange) { self.init(substituting: TimeValue(timeRange)) }

    /// Invalid unless the value was made from a time.
    public var timeValue: CMTime { timeRangeValue.start }
    /// Invalid unless the value was made from a range.
    public var timeRangeValue: CMTimeRange { (self as? TimeValue)?.range ?? .invalid }
}

extension CMTime {
    /// To the nearest nanosecond, or the nearest frame.
    init(nearest seconds: Double, scale: Int = 1_000_000_000) {
        self =
            CMTimeValue(exactly: (seconds * Double(scale)).rounded()).map {
                CMTime(value: $0, timescale: CMTimeScale(scale))
            } ?? .indefinite
    }
}

extension CMTimeRange {
    init(seconds: Range<Double>) {
        self.init(start: CMTime(nearest: seconds.lowerBound), end: CMTime(nearest: seconds.upperBound))
    }
}

/// On iOS a time in an `Any` casts to `NSValue` and back.
extension CMTime: _ObjectiveCBridgeable {
    public func _bridgeToObjectiveC() -> NSValue { NSValue(time: self) }

    public static func _forceBridgeFromObjectiveC(_ source: NSValue, result: inout CMTime?) {
        result = source.timeValue
    }

    public static func _conditionallyBridgeFromObjectiveC(_ source: NSValue, result: inout CMTime?) -> Bool {
        result = (source as? TimeValue).flatMap { $0.range.duration.isValid ? nil : $0.range.start }
        return result != nil
    }

    public static func _unconditionallyBridgeFromObjectiveC(_ source: NSValue?) -> CMTime {
        source?.timeValue ?? .invalid
    }
}
