import BatonTesting
import TestSupport
import Testing

private func get<Value: BitwiseCopyable>(_ property: AudioSessionPropertyID, _ zero: Value) -> Value? {
    var (value, size) = (zero, UInt32(MemoryLayout<Value>.size))
    return withUnsafeMutableBytes(of: &value) { AudioSessionGetProperty(property, &size, $0.baseAddress) } == noErr
        ? value : nil
}

private func set(_ property: AudioSessionPropertyID, _ value: some BitwiseCopyable) -> String {
    withUnsafeBytes(of: value) { AudioSessionSetProperty(property, UInt32($0.count), $0.baseAddress) }
        .fourCharDescription
}

private func log(at clientData: UnsafeMutableRawPointer?) -> Log<String>? {
    clientData.map { Unmanaged<Log<String>>.fromOpaque($0).takeUnretainedValue() }
}

@MainActor
@Suite(.simulatedPhone(.quick()))
struct LegacySessionTests {
    let events = Log<String>()
    var clientData: UnsafeMutableRawPointer { Unmanaged.passUnretained(events).toOpaque() }

    func initialize() -> OSStatus {
        AudioSessionInitialize(
            nil, nil,
            { clientData, state in
                let type = get(kAudioSessionProperty_InterruptionType, UInt32(0))
                log(at: clientData)?.add("\(state) \(type?.fourCharDescription ?? "unreadable")")
            }, clientData)
    }

    @Test func s42InitialisationComesFirstAndOnce() async throws {
        #expect(AudioSessionSetActive(true) == kAudioSessionNotInitialized)
        #expect(set(kAudioSessionProperty_AudioCategory, kAudioSessionCategory_MediaPlayback) == "'!ini'")
        #expect(initialize() == noErr)
        #expect(AudioSessionInitialize(nil, nil, nil, nil).fourCharDescription == "'init'")
        #expect(set(kAudioSessionProperty_AudioCategory, kAudioSessionCategory_MediaPlayback) == "0")
        #expect(session.category == .playback)
        #expect(AudioSessionSetActive(true) == noErr)
        try await phone.cause(.alarmRings)
        #expect(AudioSessionSetActive(true).fourCharDescription == "'!pri'")

        AudioSessionAddPropertyListener(
            kAudioSessionProperty_ServerDied, { data, _, _, _ in log(at: data)?.add("died") }, clientData)
        try await phone.cause(.mediaServicesCrash, .mediaServicesRestart)
        #expect(events.values == ["1 unreadable", "died"])
        #expect(AudioSessionSetActive(true) == kAudioSessionNotInitialized)
    }

    @Test func s43TheListenerAndTheDelegateHearOfInterruptions() async throws {
        final class Delegate: NSObject, AVAudioSessionDelegate {
            var events: [String] = []
            func beginInterruption() { events.append("began") }
            func endInterruption(withFlags flags: Int) { events.append("ended \(flags)") }
        }
        let delegate = Delegate()
        session.delegate = delegate
        #expect(initialize() == noErr)
        for toldToPause in [false, true] {
            AudioSessionSetActive(true)
            try await phone.cause(.siriListens, .siriCloses(toldToPause: toldToPause))
        }
        #expect(events.values == ["1 unreadable", "0 'irsm'", "1 unreadable", "0 '!rsm'"])
        #expect(delegate.events == ["began", "ended 1", "began", "ended 0"])
        #expect(get(kAudioSessionProperty_InterruptionType, UInt32(0)) == nil)
    }

    @Test func s43PropertiesMirrorTheSession() {
        #expect(initialize() == noErr)
        #expect(set(kAudioSessionProperty_AudioCategory, UInt8(1)) == "'!siz'")
        #expect(set(kAudioSessionProperty_AudioCategory, UInt32(1)) == "'pty?'")
        #expect(set(12345, UInt32(1)) == "'pty?'")
        #expect(set(kAudioSessionProperty_OtherAudioIsPlaying, UInt32(1)) == "'pty?'")
        #expect(set(kAudioSessionProperty_OverrideCategoryDefaultToSpeaker, UInt32(1)) == "'pty?'")
        #expect(get(kAudioSessionProperty_OverrideAudioRoute, UInt32(0)) == nil)
        #expect(get(kAudioSessionProperty_AudioRouteChange, 0) == nil)
        #expect(get(kAudioSessionProperty_CurrentHardwareSampleRate, Float(0)) == nil)
        #expect(get(kAudioSessionProperty_CurrentHardwareSampleRate, 0.0) == 48_000)

        _ = set(kAudioSessionProperty_AudioCategory, kAudioSessionCategory_PlayAndRecord)
        _ = set(kAudioSessionProperty_OtherMixableAudioShouldDuck, UInt32(1))
        _ = set(kAudioSessionProperty_OverrideCategoryEnableBluetoothInput, UInt32(1))
        #expect(session.categoryOptions == [.duckOthers, .mixWithOthers, .allowBluetooth])
        #expect(get(kAudioSessionProperty_OverrideCategoryMixWithOthers, UInt32(0)) == 1)
        _ = set(kAudioSessionProperty_OverrideCategoryMixWithOthers, UInt32(0))
        #expect(session.categoryOptions == .allowBluetooth)
        AudioSessionSetActive(true)
        _ = set(kAudioSessionProperty_OverrideAudioRoute, kAudioSessionOverrideAudioRoute_Speaker)
        #expect(phone.output == .builtInSpeaker)
    }

    @Test func s43PropertyListeners() async throws {
        #expect(initialize() == noErr)
        let onRoute: AudioSessionPropertyListener = { clientData, _, _, data in
            let change =
                data.map { Unmanaged<CFDictionary>.fromOpaque($0).takeUnretainedValue() } as? [String: Any] ?? [:]
            let current = change[kAudioSession_AudioRouteChangeKey_CurrentRouteDescription] as? [String: Any]
            let outputs = current?[kAudioSession_AudioRouteKey_Outputs] as? [[String: String]]
            let facts = [
                change[kAudioSession_AudioRouteChangeKey_Reason], change[kAudioSession_AudioRouteChangeKey_OldRoute],
            ]
            log(at: clientData)?.add(
                "\(facts[0] ?? "") \(facts[1] ?? "") \(outputs?[0][kAudioSession_AudioRouteKey_Type] ?? "")")
        }
        AudioSessionAddPropertyListener(kAudioSessionProperty_AudioRouteChange, onRoute, clientData)
        try await phone.cause(.connect(.headphones))
        AudioSessionRemovePropertyListenerWithUserData(kAudioSessionProperty_AudioRouteChange, onRoute, clientData)
        try await phone.cause(.disconnect(.headphones))
        AudioSessionAddPropertyListener(
            kAudioSessionProperty_CurrentHardwareOutputVolume,
            { clientData, _, _, data in log(at: clientData)?.add("\(data?.load(as: Float.self) ?? -1)") }, clientData)
        try await phone.cause(.setVolume(0.25))
        #expect(events.values == ["1 Speaker Headphones", "0.25"])
    }

    @Test(
        arguments: [
            (nil, "Speaker", "ReceiverAndMicrophone"), (Accessory.headphones, "Headphone", "HeadphonesAndMicrophone"),
            (.headset, "Headset", "HeadsetInOut"), (.lineOut, "LineOut", "LineInOut"),
            (.bluetoothHeadset, "HeadphonesBT", "HeadsetBT"),
            (.bluetoothSpeaker, "HeadphonesBT", "HeadphonesBT"), (.usb, "USBAudio", "USBAudio"),
        ] as [(Accessory?, String, String)])
    func s44RouteNames(accessory: Accessory?, withoutInput: String, withInput: String) async throws {
        func name() -> String? {
            get(kAudioSessionProperty_AudioRoute, Unmanaged<CFString>?.none)??.takeRetainedValue() as String?
        }
        #expect(initialize() == noErr)
        if let accessory { try await phone.cause(.connect(accessory)) }
        #expect(name() == withoutInput)
        try activate(.playAndRecord, [.allowBluetooth, .allowBluetoothA2DP])
        #expect(name() == withInput)
        try activate(.audioProcessing)
        #expect(name() == "")
    }
}
