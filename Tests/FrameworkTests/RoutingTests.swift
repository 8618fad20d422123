import BatonTesting
import TestSupport
import Testing

/// The route as an app reads it, such as "MicrophoneBuiltIn → Receiver".
var route: String {
    func names(_ ports: [AVAudioSessionPortDescription]) -> String {
        ports.map(\.portType.rawValue).joined(separator: "+")
    }
    return [names(session.currentRoute.inputs), names(session.currentRoute.outputs)].filter { !$0.isEmpty }.joined(
        separator: " → ")
}

func activate(_ category: Session.Category, mode: Session.Mode = .default, _ options: Session.CategoryOptions = [])
    throws
{
    try session.setCategory(category, mode: mode, options: options)
    try session.setActive(true)
}

@MainActor
@Suite(.simulatedPhone(.quick()))
struct RoutingTests {
    let inbox = Inbox()

    func reasons() async -> [String] {
        await phone.settle()
        return inbox.take(routes: true)
    }

    @Test func s22TheRouteFollowsItsOwner() async throws {
        try session.setCategory(.playAndRecord)
        #expect(route == "MicrophoneBuiltIn → Receiver")
        let music = try await phone.add(.music)
        #expect(route == "Speaker")
        try activate(.playAndRecord, [.mixWithOthers, .defaultToSpeaker])
        #expect(music.run { route } == "MicrophoneBuiltIn → Speaker")
        try await phone.cause(.outgoingCall)
        #expect(route == "MicrophoneBuiltIn → Receiver")
    }

    /// The port under playback, record, playAndRecord, multiRoute, voiceChat, and playAndRecord with every option.
    @Test(arguments: [
        (
            Accessory.headphones,
            "Headphones, Mic, Mic → Headphones, Mic → Headphones, Mic → Headphones, Mic → Headphones"
        ),
        (.headset, "Headphones, Wired, Wired → Headphones, Wired → Headphones, Wired → Headphones, Wired → Headphones"),
        (.lineIn, "Speaker, LineIn, LineIn → Receiver, Mic → Speaker, LineIn → Receiver, LineIn → Receiver"),
        (.lineOut, "LineOut, Mic, Mic → LineOut, Mic → LineOut, Mic → Receiver, Mic → LineOut"),
        (.hdmi, "HDMI, Mic, Mic → HDMI, Mic → HDMI, Mic → Receiver, Mic → HDMI"),
        (.usb, "USB, USB, USB → USB, USB → USB, USB → USB, USB → USB"),
        (.carPlay, "Car, Car, Car → Car, Mic → Speaker, Car → Car, Car → Car"),
        (.bluetoothSpeaker, "A2DP, Mic, Mic → Receiver, Mic → Speaker, Mic → Receiver, Mic → A2DP"),
        (.hearingAid, "LE, Mic, Mic → Receiver, Mic → Speaker, Mic → Receiver, Mic → LE"),
        (.bluetoothHeadset, "A2DP, Mic, Mic → Receiver, Mic → Speaker, HFP → HFP, HFP → HFP"),
        (.airPlay, "AirPlay, Mic, Mic → Receiver, Mic → Speaker, Mic → Receiver, Mic → AirPlay"),
    ])
    func s23EligiblePorts(accessory: Accessory, expected: String) async throws {
        try await phone.cause(.connect(accessory))
        if accessory == .airPlay {
            #expect(route == "Speaker")
            try await phone.cause(.pick(.airPlay))
        }
        let setups: [(Session.Category, Session.Mode, Session.CategoryOptions)] = [
            (.playback, .default, []), (.record, .default, []), (.playAndRecord, .default, []),
            (.multiRoute, .default, []),
            (.playAndRecord, .voiceChat, [.allowBluetoothA2DP, .allowAirPlay]),
            (.playAndRecord, .default, [.allowBluetooth, .allowBluetoothA2DP, .allowAirPlay]),
        ]
        let routes = try setups.map {
            try activate($0, mode: $1, $2)
            return route.replacing("MicrophoneBuiltIn", with: "Mic").replacing(
                #/Microphone|Bluetooth|Output|Audio/#, with: "")
        }
        #expect(routes.joined(separator: ", ") == expected)
        try activate(.audioProcessing)
        #expect(route == "")
    }

    @Test func s24LastInWins() async throws {
        var outputs: [Session.Port?] = []
        for event in [
            PhoneEvent.connect(.usb), .connect(.headphones), .connect(.bluetoothSpeaker), .pick(.usb),
            .disconnect(.usb),
            .disconnect(.bluetoothSpeaker), .pickPhone,
        ] {
            try await phone.cause(event)
            outputs.append(session.currentRoute.outputs.first?.portType)
        }
        #expect(
            outputs == [
                .usbAudio, .headphones, .bluetoothA2DP, .usbAudio, .bluetoothA2DP, .headphones, .builtInSpeaker,
            ])
    }

    @Test func s24MultiRouteSoundsOnTheNewestOutputOrWhereAssigned() async throws {
        try await phone.cause(.connect(.headphones), .connect(.usb))
        let player = try play(440, .multiRoute)
        #expect(route == "USBAudio → USBAudio+Headphones")
        await phone.advance(by: 1)
        #expect(phone.app.heard().ports == [.usbAudio])

        let channels = session.currentRoute.outputs.flatMap { $0.channels ?? [] }
        player.channelAssignments = [channels[2], channels[3]]
        await phone.advance(by: 1)
        #expect(phone.app.heard(last: 0.9).ports == [.headphones])
        player.channelAssignments = [channels[1], channels[3]]
        await phone.advance(by: 1)
        #expect(phone.app.heard(last: 0.9).ports == [.headphones, .usbAudio])
        #expect(Samples(phone.app.samples(last: 0.1)).channel(0).allSatisfy { $0 == 0 })
    }

    @Test func s25AccessoriesBeatDefaultToSpeaker() async throws {
        try activate(.playAndRecord, .defaultToSpeaker)
        #expect(route == "MicrophoneBuiltIn → Speaker")
        try await phone.cause(.connect(.headphones))
        #expect(route == "MicrophoneBuiltIn → Headphones")
    }

    @Test(arguments: ["none", "plug", "interruption", "deactivation", "mode"])
    func s26TheSpeakerOverrideAndWhatCancelsIt(cancellation: String) async throws {
        #expect(refusal { try session.overrideOutputAudioPort(.speaker) } == .badParam)
        try await phone.cause(.connect(.headset))
        try activate(.playAndRecord)
        try session.overrideOutputAudioPort(.speaker)
        #expect(route == "MicrophoneBuiltIn → Speaker")
        switch cancellation {
        case "none": try session.overrideOutputAudioPort(.none)
        case "plug": try await phone.cause(.connect(.usb), .disconnect(.usb))
        case "interruption": try await phone.cause(.alarmRings, .alarmStops)
        case "deactivation": try session.setActive(false)
        default: try session.setMode(.measurement)
        }
        try session.setActive(true)
        #expect(route == "MicrophoneWired → Headphones")
    }

    @Test func s27HandsFreeMovesAsAPair() async throws {
        try await phone.cause(.connect(.bluetoothCar))
        try activate(.playAndRecord, .allowBluetooth)
        #expect(route == "BluetoothHFP → BluetoothHFP")
        try session.setPreferredInput(session.availableInputs?.first { $0.portType == .builtInMic })
        #expect(route == "MicrophoneBuiltIn → Receiver")
        try await phone.cause(.connect(.headphones))
        try session.setPreferredInput(session.availableInputs?.first { $0.portType == .bluetoothHFP })
        #expect(route == "BluetoothHFP → BluetoothHFP")
    }

    @Test func s28PreferredInput() async throws {
        try await phone.cause(.connect(.headset), .connect(.bluetoothHeadset), .connect(.usb))
        try session.setCategory(.record)
        let inputs = session.availableInputs ?? []
        #expect(inputs.map(\.portType) == [.builtInMic, .headsetMic, .usbAudio])
        try session.setPreferredInput(inputs[1])
        #expect(route == "USBAudio")
        try session.setActive(true)
        #expect((route, session.preferredInput) == ("MicrophoneWired", inputs[1]))
        try await phone.cause(.connect(.lineIn))
        #expect((route, session.preferredInput) == ("LineIn", nil))
        try session.setPreferredInput(inputs[2])
        try await phone.cause(.disconnect(.usb))
        #expect(session.preferredInput == nil)
        #expect(refusal { try session.setPreferredInput(inputs[2]) } == .badParam)
        try session.setCategory(.playback)
        #expect(session.availableInputs == [])
        #expect(session.isInputAvailable)
    }

    @Test func s29DataSourcesAndPolarPatterns() async throws {
        try await phone.cause(.connect(.headset))
        try activate(.playAndRecord)
        #expect(session.inputDataSources == nil)
        #expect(session.outputDataSources == nil)
        let microphone = try #require(session.availableInputs?.first)
        let sources = try #require(microphone.dataSources)
        #expect(sources.map(\.orientation) == [.bottom, .front, .back])
        #expect(sources.map(\.location) == [.lower, .upper, .upper])
        #expect(refusal { try sources[0].setPreferredPolarPattern(.cardioid) } == .badParam)
        #expect(refusal { try session.setInputDataSource(sources[1]) } == .badParam)
        try sources[1].setPreferredPolarPattern(.cardioid)
        try microphone.setPreferredDataSource(sources[1])

        try await phone.cause(.disconnect(.headset))
        #expect(session.inputDataSource?.dataSourceName == "Front")
        #expect(session.inputDataSource?.selectedPolarPattern == .cardioid)
        try session.setInputDataSource(nil)
        #expect(session.inputDataSource?.dataSourceName == "Bottom")
        try session.setMode(.videoRecording)
        #expect(session.inputDataSource?.dataSourceName == "Back")
    }

    @Test func s30EachChangeHasItsReason() async throws {
        let bystander = Inbox(await phone.open("bystander"))
        try await phone.app.bringToFront()
        try activate(.playback)
        #expect(await reasons() == ["categoryChange"])
        #expect(bystander.take(routes: true).isEmpty)
        try await phone.cause(.connect(.lineIn))
        #expect(await reasons().isEmpty)
        try await phone.cause(
            .disconnect(.lineIn), .connect(.headphones), .pickPhone, .pick(.headphones), .disconnect(.headphones))
        let previous = inbox.notifications.values.last?.userInfo?[AVAudioSessionRouteChangePreviousRouteKey]
        #expect((previous as? AVAudioSessionRouteDescription)?.outputs.map(\.portType) == [.headphones])
        #expect(await reasons() == ["newDeviceAvailable", "override", "override", "oldDeviceUnavailable"])
        #expect(bystander.take(routes: true).count == 4)

        try session.setCategory(.playAndRecord)
        try session.overrideOutputAudioPort(.speaker)
        try session.setInputDataSource(session.inputDataSources?.last)
        #expect(await reasons() == ["categoryChange", "override", "routeConfigurationChange"])
        try session.setCategory(.playback)
        _ = await reasons()
        try await phone.cause(.sleep, .connect(.bluetoothSpeaker), .unlock)
        #expect(await reasons() == ["wakeFromSleep"])
    }

    @Test func s30InterruptionsComeBeforeRouteChanges() async throws {
        try activate(.playback)
        _ = await reasons()
        try await phone.cause(.outgoingCall)
        #expect(await reasons() == ["began", "categoryChange"])
    }
}
