import BatonPolicy

// The raw values that the Swift and the C session interfaces share.

extension PortType {
    package var appleName: String {
        switch self {
        case .builtInSpeaker: "Speaker"
        case .builtInReceiver: "Receiver"
        case .builtInMic: "MicrophoneBuiltIn"
        case .headphones: "Headphones"
        case .headsetMic: "MicrophoneWired"
        case .lineIn: "LineIn"
        case .lineOut: "LineOut"
        case .hdmi: "HDMIOutput"
        case .usbAudio: "USBAudio"
        case .carAudio: "CarAudio"
        case .bluetoothHFP: "BluetoothHFP"
        case .bluetoothA2DP: "BluetoothA2DPOutput"
        case .bluetoothLE: "BluetoothLE"
        case .airPlay: "AirPlay"
        }
    }
}

extension RouteChangeReason {
    package var appleValue: UInt {
        switch self {
        case .newDeviceAvailable: 1
        case .oldDeviceUnavailable: 2
        case .categoryChange: 3
        case .override: 4
        case .wakeFromSleep: 6
        case .noSuitableRouteForCategory: 7
        case .routeConfigurationChange: 8
        }
    }
}
