/// A time or a length of time, in seconds. The policy has no clock: its holder supplies the time.
package typealias Seconds = Double

/// The number of a rule in `docs/rules`, such as `S10`.
package struct Rule: RawRepresentable, Hashable, Sendable, ExpressibleByStringLiteral,
    CustomStringConvertible
{
    package let rawValue: String

    package init(rawValue: String) { self.rawValue = rawValue }
    package init(stringLiteral value: String) { rawValue = value }

    package var description: String { rawValue }
}

/// Names one app, or one of the other programs on a Linux machine. The policy's holder chooses it.
package struct SessionID: RawRepresentable, Hashable, Sendable {
    package let rawValue: Int

    package init(rawValue: Int) { self.rawValue = rawValue }
}

/// The machine whose rules apply.
package enum Profile: Equatable, Sendable {
    case phone(iOS: Int, showsCallsAsBanners: Bool)
    case linux

    package static let referenceVersion = 18

    var isPhone: Bool {
        if case .phone = self { true } else { false }
    }

    var iOS: Int {
        if case .phone(let version, _) = self { version } else { Self.referenceVersion }
    }

    var showsCallsAsBanners: Bool {
        if case .phone(let version, let banners) = self { banners && version >= 14 } else { false }
    }
}
