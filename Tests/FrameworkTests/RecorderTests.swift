import BatonTesting
import TestSupport
import Testing

final class RecorderEvents: NSObject, AVAudioRecorderDelegate {
    var events: [String] = []

    func audioRecorderDidFinishRecording(_ recorder: AVAudioRecorder, successfully flag: Bool) {
        events.append("finished \(flag)")
    }
    func audioRecorderEncodeErrorDidOccur(_ recorder: AVAudioRecorder, error: (any Error)?) { events.append("error") }
    func audioRecorderBeginInterruption(_ recorder: AVAudioRecorder) { events.append("began") }
    func audioRecorderEndInterruption(_ recorder: AVAudioRecorder, withOptions flags: Int) {
        events.append("ended \(flags)")
    }
}

@MainActor
@Suite(.simulatedPhone(.quick()))
struct RecorderTests {
    let scratch = Scratch()
    let delegate = RecorderEvents()

    /// Each sample is a sixteenth of the phone's time.
    func recorder(_ options: Session.CategoryOptions = []) throws -> AVAudioRecorder {
        phone.setMicrophone(.generator { [start = phone.now] in Float(start + $0) / 16 })
        try session.setCategory(.playAndRecord, options: options)
        let recorder = try AVAudioRecorder(
            url: scratch["\(UUID()).wav"], settings: [AVSampleRateKey: 48_000, AVLinearPCMIsFloatKey: true])
        recorder.delegate = delegate
        return recorder
    }

    /// The phone's time at the start of each half second of the file.
    func times(in recorder: AVAudioRecorder) throws -> [Float] {
        let wave = try Samples(file: recorder.url).channel(1)
        return stride(from: 0, to: wave.count, by: 24_000).map { wave[$0] * 16 }
    }

    func error(_ name: String, _ settings: [String: Any]) -> String? {
        defer { #expect(!FileManager.default.fileExists(atPath: scratch[name].path)) }
        do { _ = try AVAudioRecorder(url: scratch[name], settings: settings) } catch {
            return (error as NSError).code.fourCharDescription
        }
        return nil
    }

    @Test func p16PauseAppendsAndStopStartsAgain() async throws {
        let recorder = try recorder()
        try Data("old".utf8).write(to: recorder.url)
        #expect(recorder.prepareToRecord())
        #expect(!phone.app.isActive)
        #expect(try Data(contentsOf: recorder.url).starts(with: "RIFF".utf8))
        for step in [{ recorder.record() }, { recorder.deleteRecording() }] { _ = step() }
        await phone.advance(by: 1)
        recorder.pause()
        await phone.advance(by: 1)
        recorder.record()
        try await phone.cause(.connect(.headset))
        await phone.advance(by: 0.5)
        #expect(recorder.isRecording)
        #expect(recorder.currentTime == 1.5)
        recorder.stop()
        #expect(try times(in: recorder) == [0, 0.5, 2])
        #expect(recorder.currentTime == 0)

        recorder.record()
        await phone.advance(by: 0.5)
        recorder.stop()
        await phone.settle()
        #expect(try times(in: recorder) == [2.5])
        #expect(delegate.events == ["finished true", "finished true"])
        #expect(recorder.deleteRecording())
        #expect(!FileManager.default.fileExists(atPath: recorder.url.path))
    }

    @Test func p16TimedRecordingIsExact() async throws {
        let recorder = try recorder()
        recorder.record(atTime: recorder.deviceCurrentTime + 1, forDuration: 0.7501)
        await phone.advance(by: 3)
        #expect(try times(in: recorder) == [1, 1.5])
        #expect(try Samples(file: recorder.url).frames == 36_005)
        #expect(delegate.events == ["finished true"])
        #expect(!phone.app.isRecording)
    }

    @Test func p16MeteringRefusalAndWriteFailure() async throws {
        let recorder = try recorder()
        phone.setMicrophone(.tone(750, amplitude: 0.5))
        recorder.isMeteringEnabled = true
        try session.setCategory(.playback)
        #expect(!recorder.record())
        #expect(session.category == .playback)
        #expect(!FileManager.default.fileExists(atPath: recorder.url.path))
        try session.setCategory(.record)
        recorder.record()
        await phone.advance(by: 1)
        recorder.updateMeters()
        #expect(recorder.averagePower(forChannel: 1) ≈ (-9.03 ± 0.02))
        #expect(recorder.peakPower(forChannel: 2) == -160)

        // An ADTS stream has no header to write, so the failure comes while recording.
        let full = try AVAudioRecorder(
            url: URL(fileURLWithPath: "/dev/full"),
            settings: [AVFormatIDKey: kAudioFormatMPEG4AAC, AVAudioFileTypeKey: kAudioFileAAC_ADTSType])
        full.delegate = delegate
        #expect(full.record())
        await phone.advance(by: 1)
        #expect(delegate.events == ["error", "finished false"])
        #expect(!full.isRecording)
    }

    @Test(arguments: ["records again", "pauses at once", "pauses later", "stops"])
    func p17AfterAnInterruption(app: String) async throws {
        let recorder = try recorder()
        let reaction = Reaction(to: Session.interruptionNotification) { _ in
            if app == "pauses at once" { recorder.pause() }
        }
        recorder.record()
        await phone.advance(by: 1)
        try await phone.cause(.incomingCall)
        if app == "pauses later" { recorder.pause() }
        #expect(!recorder.isRecording)
        #expect(!recorder.record())
        await phone.advance(by: 1)
        try await phone.cause(.endCall)
        #expect(delegate.events == ["began", "ended 1"])
        if app != "stops" { recorder.record() }
        await phone.advance(by: 0.5)
        recorder.stop()
        let expected: [Float] = app == "stops" ? [0, 0.5] : app == "pauses at once" ? [0, 0.5, 2] : [2]
        #expect(try times(in: recorder) == expected)
        #expect(phone.findings.map(\.kind) == (expected == [2] ? [.overwroteInterruptedRecording] : []))
        withExtendedLifetime(reaction) {}
    }

    @Test(arguments: [
        ("a", kAudioFormatLinearPCM, 0.0), ("a.caf", kAudioFormatMPEG4AAC, 0), ("a.caf", kAudioFormatAppleLossless, 0),
        ("a.caf", kAudioFormatAppleIMA4, 0.002), ("a.caf", kAudioFormatOpus, 0), ("a.m4a", kAudioFormatMPEG4AAC, 0),
        ("a.m4a", kAudioFormatAppleLossless, 0), ("a.m4a", kAudioFormatOpus, 0), ("a.aac", kAudioFormatMPEG4AAC, 0.05),
        ("a.flac", kAudioFormatFLAC, 0), ("a.wav", kAudioFormatULaw, 0), ("a.aifc", kAudioFormatALaw, 0),
        ("a.aif", kAudioFormatLinearPCM, 0),
    ])
    func p18p19EachFormatRecordsItsTrueLength(name: String, format: AudioFormatID, padding: Double) async throws {
        try session.setCategory(.record)
        let recorder = try AVAudioRecorder(
            url: scratch[name],
            settings: [AVFormatIDKey: Int(format), AVEncoderAudioQualityKey: AVAudioQuality.high.rawValue])
        recorder.record(forDuration: 40.5)
        await phone.advance(by: 41)
        let player = try AVAudioPlayer(contentsOf: recorder.url)
        #expect(player.duration ≈ (40.5 ± (padding + 1e-4)))
        #expect(player.settings[AVFormatIDKey] as? UInt32 == format)
        #expect(player.numberOfChannels == 2)
        #expect(try Samples(file: recorder.url)[40..<40.4].gain(1000, channel: 1) ≈ (1 ± 0.03))
        #expect(try Data(contentsOf: recorder.url).firstRange(of: Data("moof".utf8)) == nil)
    }

    @Test func p18p19ImpossibleSettingsTouchNoFile() throws {
        #expect(error("a.caf", [AVSampleRateKey: 4000]) == "-50")
        #expect(error("a.caf", [AVNumberOfChannelsKey: 0]) == "-50")
        #expect(error("a.caf", [AVLinearPCMBitDepthKey: 12]) == "-50")
        #expect(error("a.caf", [AVSampleRateKey: "fast"]) == "-50")
        #expect(error("a.mp3", [AVFormatIDKey: kAudioFormatMPEGLayer3]) == "'fmt?'")
        #expect(error("a.amr", [AVFormatIDKey: kAudioFormatAMR]) == "'fmt?'")
        #expect(error("a.wav", [AVFormatIDKey: kAudioFormatMPEG4AAC]) == "'fmt?'")
        #expect(error("a.aiff", [AVLinearPCMIsFloatKey: true]) == "'fmt?'")
        #expect(
            error(
                "a.wav",
                [AVFormatIDKey: kAudioFormatMPEG4AAC, AVAudioFileTypeKey: kAudioFileM4AType, AVLinearPCMBitDepthKey: 3])
                == nil)
        let greedy = try AVAudioRecorder(
            url: scratch["a.m4a"],
            settings: [AVFormatIDKey: kAudioFormatMPEG4AAC, AVSampleRateKey: 8000, AVEncoderBitRateKey: 96_001])
        #expect(!greedy.prepareToRecord())
    }

    @Test func s8s17TheSessionStopsARecorderWithoutAnInterruption() async throws {
        let (recorder, inbox) = (try recorder(), Inbox())
        recorder.record()
        try session.setCategory(.playback)
        #expect(!recorder.isRecording)
        try session.setCategory(.record)
        recorder.record()
        #expect(refusal { try session.setActive(false) } == .isBusy)
        await phone.settle()
        #expect(delegate.events == ["finished true", "finished true"])
        #expect(inbox.take().isEmpty)
    }

    @Test func s14s21OneAppCapturesAtATime() async throws {
        let first = try recorder(.mixWithOthers)
        first.record()
        let other = await phone.open("other")
        #expect(other.run { session.promptStyle } == .none)
        #expect(first.isRecording)
        let second = try other.run { try recorder(.mixWithOthers) }
        #expect(second.record())
        #expect(!first.isRecording)
    }

    @Test(.simulatedPhone(.quick { $0.allowsMicrophone = false }))
    func s36WithoutPermissionItRecordsSilence() async throws {
        let recorder = try recorder()
        #expect(recorder.record())
        #expect(session.recordPermission == .denied)
        await phone.advance(by: 1)
        recorder.stop()
        #expect(try times(in: recorder) == [0, 0])
    }

    @Test(.simulatedPhone(.quick(backgroundAudio: false)))
    func s37s38TheBackgroundHaltsARecorderAndAResetKillsIt() async throws {
        let recorder = try recorder()
        recorder.record()
        await phone.advance(by: 1)
        try await phone.cause(.lock, .unlock)
        #expect(!recorder.isRecording)
        #expect(recorder.currentTime == 1)
        try await phone.cause(.mediaServicesCrash, .mediaServicesRestart)
        try session.setCategory(.record)
        #expect(!recorder.record())
        #expect(try times(in: recorder) == [0, 0.5])
    }

    @Test(arguments: [true, false])
    func s39s40RecordingContinuesInTheBackgroundButCannotStartThere(isMixable: Bool) async throws {
        let recorder = try recorder(isMixable ? .mixWithOthers : [])
        recorder.record()
        try await phone.cause(.home)
        await phone.advance(by: 10)
        recorder.pause()
        #expect(recorder.record())
        #expect(phone.app.state == .background)
        try await phone.cause(.incomingCall, .endCall)
        #expect(recorder.record() == isMixable)
        recorder.stop()
        #expect(!recorder.record())
        #expect(phone.report.contains("cannotStartRecording"))
    }

    @Test(arguments: [true, false])
    func p21SystemSoundsDuringRecordingNeedAllowing(isAllowed: Bool) async throws {
        let recorder = try recorder()
        var id: SystemSoundID = 0
        AudioServicesCreateSystemSoundID(try scratch.write("ding", .tone(880, for: 1)) as CFURL, &id)
        try session.setAllowHapticsAndSystemSoundsDuringRecording(isAllowed)
        recorder.record()
        for sound in [id, kSystemSoundID_Vibrate] { AudioServicesPlaySystemSound(sound) }
        await phone.advance(by: 0.5)
        #expect(phone.app.isAudible == isAllowed)
        #expect(phone.app.vibrations.isEmpty != isAllowed)
    }

    @Test func anExportSessionTrimsAndKeepsTags() async throws {
        let asset = AVAsset(
            url: try scratch.audio(
                "in.flac", "0.25*sin(2*PI*if(lt(t,1),440,880)*t)", seconds: 3, ["-metadata", "title=Song"]))
        let exporter = try #require(AVAssetExportSession(asset: asset, presetName: AVAssetExportPresetAppleM4A))
        exporter.timeRange = CMTimeRange(start: time(1), duration: time(1.5))
        try await exporter.export(to: scratch["out.m4a"], as: .m4a)
        let result = AVAsset(url: scratch["out.m4a"])
        #expect(exporter.progress == 1)
        #expect(result.duration == time(1.5))
        #expect(result.commonMetadata.first { $0.commonKey == .commonKeyTitle }?.stringValue == "Song")
        #expect(try Samples(file: scratch["out.m4a"], isMono: true)[0.1..<0.4].gain(880) ≈ (1 ± 0.03))

        let again = try #require(AVAssetExportSession(asset: asset, presetName: AVAssetExportPresetAppleM4A))
        await #expect(throws: NSError.self) { try await again.export(to: scratch["out.m4a"], as: .m4a) }
        #expect((again.error as? NSError)?.code == AVError.Code.fileAlreadyExists.rawValue)
    }
}
