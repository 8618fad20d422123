import BatonPolicy

/// Something that can be connected to the phone.
public enum Accessory: String, CaseIterable, Sendable {
    /// Wired, without a microphone.
    case headphones
    /// Wired, with a microphone and a button.
    case headset
    /// A2DP only.
    case bluetoothSpeaker = "bluetooth-speaker"
    /// A2DP and hands-free.
    case bluetoothHeadset = "bluetooth-headset"
    /// A2DP and hands-free.
    case bluetoothCar = "bluetooth-car"
    /// Bluetooth Low Energy.
    case hearingAid = "hearing-aid"
    /// Input and output.
    case carPlay = "carplay"
    /// A stereo interface with input and output.
    case usb
    /// Eight output channels.
    case hdmi
    case lineIn = "line-in"
    case lineOut = "line-out"
    /// It takes the route only when it is picked.
    case airPlay = "airplay"
}

/// The table in S33.
extension Accessory {
    static let phoneDevice = "phone"

    static let builtInPorts: [AudioPort] = {
        var microphone = port(.builtInMic, .input, "iPhone Microphone", on: phoneDevice)
        let (omni, cardioid, subcardioid) = ("Omnidirectional", "Cardioid", "Subcardioid")
        microphone.dataSources = [
            DataSource(id: 1, name: "Bottom", location: "Lower", orientation: "Bottom", polarPatterns: [omni]),
            DataSource(id: 2, name: "Front", location: "Upper", orientation: "Front", polarPatterns: [omni, cardioid]),
            DataSource(
                id: 3, name: "Back", location: "Upper", orientation: "Back", polarPatterns: [omni, subcardioid],
                facesCamera: true),
        ]
        return [
            port(.builtInSpeaker, .output, "Speaker", on: phoneDevice),
            port(.builtInReceiver, .output, "Receiver", on: phoneDevice), microphone,
        ]
    }()

    var ports: [AudioPort] {
        let (name, outputs, input): (String, [PortType], PortType?) =
            switch self {
            case .headphones: ("Headphones", [.headphones], nil)
            case .headset: ("Headset", [.headphones], .headsetMic)
            case .bluetoothSpeaker: ("Bluetooth Speaker", [.bluetoothA2DP], nil)
            case .bluetoothHeadset: ("Bluetooth Headset", [.bluetoothA2DP, .bluetoothHFP], .bluetoothHFP)
            case .bluetoothCar: ("Bluetooth Car", [.bluetoothA2DP, .bluetoothHFP], .bluetoothHFP)
            case .hearingAid: ("Hearing Aid", [.bluetoothLE], nil)
            case .carPlay: ("CarPlay", [.carAudio], .carAudio)
            case .usb: ("USB Interface", [.usbAudio], .usbAudio)
            case .hdmi: ("HDMI", [.hdmi], nil)
            case .lineIn: ("Line In", [], .lineIn)
            case .lineOut: ("Line Out", [.lineOut], nil)
            case .airPlay: ("AirPlay", [.airPlay], nil)
            }
        return outputs.map { type in
            var port = Self.port(type, .output, name, on: rawValue)
            port.hasMicrophone = input == .headsetMic
            return port
        } + (input.map { [Self.port($0, .input, name, on: rawValue)] } ?? [])
    }

    /// A further output of a Linux machine, which is used only when it is chosen.
    static func output(named name: String) -> AudioPort {
        var port = port(.lineOut, .output, name, on: name)
        port.joinsByItself = false
        return port
    }

    private static func port(_ type: PortType, _ direction: Direction, _ name: String, on device: String) -> AudioPort {
        let (rates, channels, milliseconds): ([Double], (in: Int, out: Int), (in: Double, out: Double)) =
            switch type {
            case .builtInSpeaker, .builtInMic: ([48_000], (1, 2), (2, 10))
            case .builtInReceiver: ([48_000], (1, 1), (2, 10))
            case .headphones, .headsetMic, .lineIn, .lineOut, .carAudio: ([48_000, 44_100], (1, 2), (2, 5))
            case .usbAudio: ([48_000, 44_100, 96_000], (2, 2), (3, 3))
            case .hdmi: ([48_000], (0, 8), (0, 20))
            case .bluetoothHFP: ([16_000], (1, 1), (40, 40))
            case .bluetoothA2DP, .bluetoothLE: ([44_100], (0, 2), (0, 160))
            case .airPlay: ([44_100], (0, 2), (0, 2000))
            }
        let isOutput = direction == .output
        let hasGain = type == .headsetMic || type == .usbAudio
        return AudioPort(
            id: "\(device):\(type.rawValue):\(direction.rawValue)", name: name, type: type, direction: direction,
            device: device, joinsByItself: type != .airPlay, sampleRates: rates,
            channelCount: isOutput ? channels.out : channels.in,
            latency: (isOutput ? milliseconds.out : milliseconds.in) / 1000, level: isOutput ? 0.5 : hasGain ? 1 : nil)
    }
}
