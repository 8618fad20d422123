import BatonRuntime

/// Now, in nanoseconds on the clock of `AVAudioTime`. That is the simulated phone's while one runs.
public func mach_absolute_time() -> UInt64 {
    let context = AppContext.current
    return AVAudioTime.hostTime(forSeconds: context.host.now)
}

/// A moment, on the host's clock, in frames at some rate, or both.
open class AVAudioTime: NSObject, @unchecked Sendable {
    private let host: UInt64?
    private let frame: AVAudioFramePosition?
    /// The rate of `sampleTime`, or 0 if there is none.
    public let sampleRate: Double

    private init(host: UInt64?, frame: AVAudioFramePosition?, rate: Double) {
        (self.host, self.frame, sampleRate) = (host, frame, rate)
    }

    /// On the host's clock only.
    public convenience init(hostTime: UInt64) { self.init(host: hostTime, frame: nil, rate: 0) }

    /// In frames only.
    public convenience init(sampleTime: AVAudioFramePosition, atRate sampleRate: Double) {
        self.init(host: nil, frame: sampleTime, rate: sampleRate)
    }

    /// In both.
    public convenience init(hostTime: UInt64, sampleTime: AVAudioFramePosition, atRate sampleRate: Double) {
        self.init(host: hostTime, frame: sampleTime, rate: sampleRate)
    }

    /// With whichever fields the stamp's flags call valid.
    public convenience init(audioTimeStamp ts: UnsafePointer<AudioTimeStamp>, sampleRate: Double) {
        let stamp = ts.pointee
        self.init(
            host: stamp.mFlags.contains(.hostTimeValid) ? stamp.mHostTime : nil,
            frame: stamp.mFlags.contains(.sampleTimeValid) ? Int64(exactly: stamp.mSampleTime.rounded()) : nil,
            rate: sampleRate)
    }

    /// Host time counts nanoseconds. Negative times become 0.
    open class func hostTime(forSeconds seconds: TimeInterval) -> UInt64 {
        seconds > 0 ? UInt64(exactly: (seconds * 1e9).rounded()) ?? .max : 0
    }

    /// The reverse of `hostTime(forSeconds:)`.
    open class func seconds(forHostTime hostTime: UInt64) -> TimeInterval { Double(hostTime) / 1e9 }

    /// In nanoseconds, or 0 if there is none.
    open var hostTime: UInt64 { host ?? 0 }
    /// Whether it has a `hostTime`.
    open var isHostTimeValid: Bool { host != nil }
    /// In frames, or 0 if there is none.
    open var sampleTime: AVAudioFramePosition { frame ?? 0 }
    /// Whether it has a `sampleTime`.
    open var isSampleTimeValid: Bool { frame != nil }

    /// The same moment for the C interfaces.
    open var audioTimeStamp: AudioTimeStamp {
        var stamp = AudioTimeStamp()
        (stamp.mSampleTime, stamp.mHostTime) = (Double(sampleTime), hostTime)
        if isSampleTimeValid { stamp.mFlags.insert(.sampleTimeValid) }
        if isHostTimeValid { stamp.mFlags.insert(.hostTimeValid) }
        return stamp
    }

    /// Fills in the missing host or sample time from an anchor. Nil unless the anchor has both.
    open func extrapolateTime(fromAnchor anchorTime: AVAudioTime) -> AVAudioTime? {
        guard let anchorHost = anchorTime.host, let anchorFrame = anchorTime.frame, anchorTime.sampleRate > 0 else {
            return nil
        }
        let start = Self.seconds(forHostTime: anchorHost)
        if let frame {
            let offset = Double(frame) / sampleRate - Double(anchorFrame) / anchorTime.sampleRate
            return AVAudioTime(host: host ?? Self.hostTime(forSeconds: start + offset), frame: frame, rate: sampleRate)
        }
        let frames = ((Self.seconds(forHostTime: hostTime) - start) * anchorTime.sampleRate).rounded()
        return AVAudioTime(host: host, frame: Int64(exactly: Double(anchorFrame) + frames), rate: anchorTime.sampleRate)
    }

    open override var description: String {
        let parts = [
            host.map { "\(Self.seconds(forHostTime: $0)) s" }, frame.map { "frame \($0) at \(sampleRate) Hz" },
        ]
        return "<AVAudioTime \(parts.compactMap { $0 }.joined(separator: ", "))>"
    }
}
