import BatonPolicy

/// The steps in which another program's stream goes down and up (S11). Servers change a volume at once.
enum Ramp {
    static let steps = 10
    static let interval = Ducking.rampDuration / Double(steps)

    static func next(from gain: Float, towards target: Float) -> Float {
        let (distance, step) = (target - gain, (1 - Ducking.gain) / Float(steps))
        return abs(distance) < step * 1.001 ? target : gain + (distance < 0 ? -step : step)
    }
}
