import BatonPolicy

extension AVAudioSession {
    /// A kind of input or output.
    public struct Port: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }
        package init(_ type: PortType) { rawValue = type.appleName }

        public static let builtInSpeaker = Self(.builtInSpeaker)
        public static let builtInReceiver = Self(.builtInReceiver)
        public static let builtInMic = Self(.builtInMic)
        public static let headphones = Self(.headphones)
        public static let headsetMic = Self(.headsetMic)
        public static let lineIn = Self(.lineIn)
        public static let lineOut = Self(.lineOut)
        public static let HDMI = Self(.hdmi)
        public static let usbAudio = Self(.usbAudio)
        public static let carAudio = Self(.carAudio)
        public static let bluetoothHFP = Self(.bluetoothHFP)
        public static let bluetoothA2DP = Self(.bluetoothA2DP)
        public static let bluetoothLE = Self(.bluetoothLE)
        public static let airPlay = Self(.airPlay)

        // Kinds that apps compare with and that no route of Baton's has.
        public static let virtual = Self(rawValue: "Virtual")
        public static let PCI = Self(rawValue: "PCI")
        public static let fireWire = Self(rawValue: "FireWire")
        public static let displayPort = Self(rawValue: "DisplayPort")
        public static let AVB = Self(rawValue: "AVB")
        public static let thunderbolt = Self(rawValue: "Thunderbolt")
        public static let continuityMicrophone = Self(rawValue: "ContinuityMicrophone")
    }

    /// Whether to force the built-in speaker.
    public enum PortOverride: UInt, Sendable {
        case none = 0
        case speaker = 1_936_747_378
    }

    /// Where on the phone a microphone is.
    public struct Location: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        public static let upper = Self(rawValue: "Upper")
        public static let lower = Self(rawValue: "Lower")
    }

    /// Which way a microphone faces.
    public struct Orientation: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        public static let top = Self(rawValue: "Top")
        public static let bottom = Self(rawValue: "Bottom")
        public static let front = Self(rawValue: "Front")
        public static let back = Self(rawValue: "Back")
        public static let left = Self(rawValue: "Left")
        public static let right = Self(rawValue: "Right")
    }

    /// A microphone's directional sensitivity.
    public struct PolarPattern: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        public static let omnidirectional = Self(rawValue: "Omnidirectional")
        public static let cardioid = Self(rawValue: "Cardioid")
        public static let subcardioid = Self(rawValue: "Subcardioid")
        public static let stereo = Self(rawValue: "Stereo")
    }
}
