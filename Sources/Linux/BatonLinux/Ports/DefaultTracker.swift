import BatonPolicy

/// Follows the server's default in one direction, and tells the user's choices from the server's own (L3).
///
/// When a card makes its sink afresh, the server falls back to another and then returns. A busy one does both after the
/// new sink has appeared, so a move away from such a card counts only if it lasts.
struct DefaultTracker {
    private static let settlingTime: Seconds = 3

    private let direction: Direction
    private var device: String?
    /// Of the sink or source that was last seen to be the default.
    private var index: UInt32?
    /// Set after that sink or source is replaced. It holds the device that the server had fallen back to.
    private var settling: (until: Seconds, fallback: String?)?

    init(_ direction: Direction) { self.direction = direction }

    var deadline: Seconds? { settling?.until }

    /// - Parameter devicesInGap: Those that are being kept although they have no sink or source.
    mutating func update(
        _ reported: PortMap.Default?, in facts: ServerFacts, ports: [AudioPort], devicesInGap: [String],
        at now: Seconds
    ) -> PolicyEvent? {
        let isConnected = ports.contains { $0.device == device && $0.direction == direction }
        let hasGone = index != nil && !facts.devices(direction).contains { $0.index == index }
        if hasGone && isConnected {
            settling = nil
            guard !devicesInGap.contains(where: { $0 == device }) else { return nil }
            (settling, index) = ((now + Self.settlingTime, reported?.device), nil)
        }
        let fallback = settling?.fallback
        if !isConnected || now >= settling?.until ?? now { settling = nil }
        guard let reported else { return nil }
        guard reported.device != device else {
            index = reported.index
            settling?.fallback = nil
            return nil
        }
        guard settling == nil else { return nil }
        (device, index) = (reported.device, reported.index)
        return .serverDefault(direction, device: reported.device, isFallback: hasGone || reported.device == fallback)
    }
}
