import BatonTesting
import TestSupport
import Testing

@MainActor
@Suite(.simulatedPhone(.quick()))
struct HardwareTests {
    @Test func s32PreferencesAreRoundedToWhatTheHardwareHas() async throws {
        #expect((session.sampleRate, session.ioBufferDuration) == (48_000, 1024.0 / 48_000))
        try session.setPreferredSampleRate(40_000)
        #expect((session.sampleRate, session.preferredSampleRate) == (48_000, 40_000))
        try await phone.cause(.connect(.usb))
        for (wish, rate) in [(40_000.0, 44_100.0), (72_000, 96_000), (71_999, 48_000)] {
            try session.setPreferredSampleRate(wish)
            #expect(session.sampleRate == rate)
        }
        for (wish, frames) in [(1.0, 256.0), (767, 512), (768, 1024), (99_999, 4096)] {
            try session.setPreferredIOBufferDuration(wish / 48_000)
            #expect(session.ioBufferDuration == frames / 48_000)
        }
        #expect(refusal { try session.setPreferredSampleRate(0) } == .badParam)
        #expect(refusal { try session.setPreferredIOBufferDuration(.nan) } == .badParam)
        try await phone.add(.music)
        #expect(session.ioBufferDuration == 1024.0 / 48_000)
    }

    /// Rate in kHz, channels in and out, latency in and out in ms, and whether the gain is settable.
    @Test(
        arguments: [
            (nil, [48, 1, 1, 2, 10, 0]), (Accessory.headset, [48, 1, 2, 2, 5, 1]), (.carPlay, [48, 1, 2, 2, 5, 0]),
            (.usb, [48, 2, 2, 3, 3, 1]), (.hdmi, [48, 1, 8, 2, 20, 0]), (.bluetoothCar, [16, 1, 1, 40, 40, 0]),
            (.bluetoothSpeaker, [44.1, 1, 2, 2, 160, 0]), (.airPlay, [44.1, 1, 2, 2, 2000, 0]),
        ] as [(Accessory?, [Double])])
    func s33TheSimulatedHardware(accessory: Accessory?, expected: [Double]) async throws {
        if let accessory { try await phone.cause(.connect(accessory), .pick(accessory)) }
        try activate(.playAndRecord, [.allowBluetooth, .allowBluetoothA2DP, .allowAirPlay])
        let facts: [Double] = [
            session.sampleRate / 1000, Double(session.maximumInputNumberOfChannels),
            Double(session.maximumOutputNumberOfChannels),
            session.inputLatency * 1000, session.outputLatency * 1000, session.isInputGainSettable ? 1 : 0,
        ]
        #expect(facts == expected)
    }

    @Test func s34Channels() async throws {
        try await phone.cause(.connect(.hdmi))
        #expect(refusal { try session.setPreferredInputNumberOfChannels(1) } == .incompatibleCategory)
        #expect(refusal { try session.setPreferredOutputNumberOfChannels(1) } == .sessionNotActive)
        try activate(.playback)
        #expect((session.inputNumberOfChannels, session.outputNumberOfChannels) == (0, 2))
        #expect(
            [0, 9].map { count in refusal { try session.setPreferredOutputNumberOfChannels(count) } } == [
                .badParam, .badParam,
            ])
        try await phone.cause(.connect(.usb))
        try session.setCategory(.multiRoute)
        #expect((session.outputNumberOfChannels, session.maximumOutputNumberOfChannels) == (4, 10))
        try session.setPreferredOutputNumberOfChannels(6)
        try session.setPreferredInputNumberOfChannels(1)
        #expect((session.inputNumberOfChannels, session.outputNumberOfChannels) == (1, 6))
    }

    @Test func s35VolumeIsPerPortAndObservable() async throws {
        let volumes = Log<Float?>()
        let observation = session.observe(\.outputVolume, options: .new) { volumes.add($1.newValue) }
        try await phone.cause(
            .volumeUp, .setVolume(0.8), .connect(.headphones), .volumeDown, .disconnect(.headphones), .setVolume(7))
        #expect(volumes.values == [0.5625, 0.8125, 0.5, 0.4375, 0.8125, 1])
        observation.invalidate()
    }

    @Test func s35InputGainIsSharedAndClamped() async throws {
        try activate(.record)
        #expect(session.inputGain == 1)
        #expect(refusal { try session.setInputGain(0.5) } == .resourceNotAvailable)
        try await phone.cause(.connect(.headset))
        let gains = Log<Float?>()
        let other = await phone.open("other").run { session }
        let observation = other.observe(\.inputGain, options: .new) { gains.add($1.newValue) }
        try session.setInputGain(0.25)
        try session.setInputGain(-3)
        await phone.settle()
        #expect(gains.values == [0.25, 0])
        observation.invalidate()
    }

    @Test(arguments: [true, false])
    func s36PermissionIsAskedOnce(isAllowed: Bool) async throws {
        try await withSimulatedPhone(.quick { $0.allowsMicrophone = isAllowed }) { phone in
            #expect(session.recordPermission == .undetermined)
            #expect(await AVAudioApplication.requestRecordPermission() == isAllowed)
            var answer: Bool?
            session.requestRecordPermission { answer = $0 }
            #expect(answer == isAllowed)
            #expect(AVAudioApplication.shared.recordPermission == (isAllowed ? .granted : .denied))
            #expect(phone.timeline.entries.count { $0.rule == "S36" } == 1)
            try activate(.record)
        }
    }
}
