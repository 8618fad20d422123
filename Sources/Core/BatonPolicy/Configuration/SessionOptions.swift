/// The options that modify a category (S4). The bits are Apple's.
package struct SessionOptions: OptionSet, Hashable, Sendable {
    package let rawValue: UInt

    package init(rawValue: UInt) { self.rawValue = rawValue }

    package static let mixWithOthers = Self(rawValue: 0x1)
    package static let duckOthers = Self(rawValue: 0x2)
    package static let allowBluetooth = Self(rawValue: 0x4)
    package static let defaultToSpeaker = Self(rawValue: 0x8)
    /// Apple's constant is this bit together with `mixWithOthers`.
    package static let interruptSpokenAudio = Self(rawValue: 0x10)
    package static let allowBluetoothA2DP = Self(rawValue: 0x20)
    package static let allowAirPlay = Self(rawValue: 0x40)
    package static let overrideMutedMicrophoneInterruption = Self(rawValue: 0x80)
    static let all = Self(rawValue: 0xFF)

    package static let named: [(name: String, option: SessionOptions)] = [
        ("mixWithOthers", .mixWithOthers),
        ("duckOthers", .duckOthers),
        ("allowBluetooth", .allowBluetooth),
        ("defaultToSpeaker", .defaultToSpeaker),
        ("interruptSpokenAudioAndMixWithOthers", .interruptSpokenAudio),
        ("allowBluetoothA2DP", .allowBluetoothA2DP),
        ("allowAirPlay", .allowAirPlay),
        ("overrideMutedMicrophoneInterruption", .overrideMutedMicrophoneInterruption),
    ]

    package var names: [String] { Self.named.filter { contains($0.option) }.map(\.name) }
}

/// The route sharing policy (S7). The raw values are Apple's.
package enum RouteSharing: UInt, Sendable {
    case `default`, longFormAudio, independent, longFormVideo
}
