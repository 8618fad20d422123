import BatonTesting
import TestSupport
import Testing

@MainActor
@Suite(.simulatedPhone(.quick()))
struct ActivationTests {
    let inbox = Inbox()

    func activating(_ category: Session.Category, _ options: Session.CategoryOptions = []) throws -> Session.ErrorCode?
    {
        try? session.setActive(false)
        try session.setCategory(category, options: options)
        return refusal { try session.setActive(true) }
    }

    @Test func s9TheSystemRefuses() async throws {
        try await phone.cause(.siriListens)
        #expect(try activating(.ambient) == .siriIsRecording)
        try await phone.cause(.siriSpeaks)
        #expect(try activating(.playback) == .insufficientPriority)
        #expect(try activating(.ambient) == .some(.none))
        try await phone.cause(.siriCloses(), .alarmRings)
        #expect(try activating(.playback) == .insufficientPriority)
        try await phone.cause(.alarmStops, .incomingCall)
        #expect(try activating(.playback) == .insufficientPriority)
        try await phone.cause(.answerCall)
        #expect(try activating(.playAndRecord, .mixWithOthers) == .insufficientPriority)
        #expect(try activating(.soloAmbient) == .insufficientPriority)
        #expect(try activating(.audioProcessing) == .insufficientPriority)
        #expect(try activating(.playback) == .some(.none))
        try await phone.cause(.mediaServicesCrash)
        #expect(refusal { try session.setActive(true) } == .mediaServicesFailed)
    }

    @Test func s9TheBackgroundRefuses() async throws {
        try await phone.cause(.home)
        #expect(try activating(.ambient) == .cannotStartPlaying)
        #expect(try activating(.playback) == .cannotInterruptOthers)
        #expect(try activating(.playback, .mixWithOthers) == .some(.none))
    }

    @Test(.simulatedPhone(.quick(backgroundAudio: false)))
    func s9TheBackgroundNeedsTheAudioMode() async throws {
        try await phone.cause(.home)
        #expect(try activating(.playback, .mixWithOthers) == .cannotStartPlaying)
    }

    @Test func s10OnlySessionsThatDoNotMixInterruptOneAnother() async throws {
        try session.setCategory(.playback)
        try session.setActive(true)
        let mixer = try await Rival(660, .playback, .mixWithOthers)
        #expect(inbox.interruptions.isEmpty)
        _ = try await Rival(880)
        #expect(inbox.interruptions == ["began"])
        #expect(mixer.inbox.interruptions.isEmpty)
        #expect(mixer.player.isPlaying)
    }

    @Test func s11DuckingRampsToAFifthAndDoesNotCompound() async throws {
        let music = try play(440)
        await phone.advance(by: 1)
        let first = try await Rival(660, .playback, .duckOthers)
        await phone.advance(by: 0.15)
        #expect(phone.app.gain(ofTone: 440) ≈ (0.6 ± 0.005))
        let second = try await Rival(880, .playback, .duckOthers)
        let latecomer = try await Rival(1100, .ambient)
        await phone.advance(by: 0.15)
        #expect(phone.app.gain(ofTone: 440) ≈ (0.2 ± 0.001))
        #expect(latecomer.app.heard().peak ≈ (0.05 ± 0.001))
        #expect(min(first.gain, second.gain) ≈ (1 ± 0.001))

        try await first.leave()
        second.player.stop()
        await phone.advance(by: 1)
        #expect(phone.app.gain(ofTone: 440) ≈ (0.2 ± 0.001))
        // Suspension ends it.
        await phone.advance(by: 4.15)
        #expect(phone.app.gain(ofTone: 440) ≈ (0.6 ± 0.005))
        #expect(inbox.take().isEmpty)
        #expect(music.isPlaying)
    }

    @Test(arguments: [Session.Mode.spokenAudio, .default])
    func s12APromptInterruptsOnlySpeech(mode: Session.Mode) async throws {
        let player = try play(440, mode: mode)
        let prompt = try await Rival(880, .playback, .interruptSpokenAudioAndMixWithOthers)
        await phone.advance(by: 1)
        #expect(phone.app.gain(ofTone: 440) ≈ ((mode == .default ? 1 : 0) ± 0.001))
        try await prompt.leave()
        #expect(inbox.interruptions == (mode == .default ? [] : ["began", "ended shouldResume"]))
        #expect(player.isPlaying == (mode == .default))
    }

    @Test func s13ARecordSessionMutesThoseThatMix() async throws {
        let rain = try await phone.add(.whiteNoise)
        #expect(try activating(.record) == .some(.none))
        await phone.advance(by: 1)
        #expect(rain.isPlaying)
        #expect(!rain.isAudible)
        try session.setActive(false)
        await phone.advance(by: 1)
        #expect(rain.isAudible)
    }

    @Test(arguments: [
        [PhoneEvent.incomingCall, .answerCall, .endCall], [.outgoingCall, .endCall], [.alarmRings, .alarmStops],
        [.siriListens, .siriSpeaks, .siriCloses()],
    ])
    func s15s16TheSystemInterruptsEveryActiveSessionOnce(events: [PhoneEvent]) async throws {
        let idle = Inbox(await phone.open("idle"))
        try await phone.app.bringToFront()
        let player = try play(440, .ambient)
        let seen = Log<Bool>()
        let observer = NotificationCenter.default.addObserver(
            forName: Session.interruptionNotification, object: nil, queue: .main
        ) { _ in
            seen.add(player.isPlaying || SimulatedPhone.current.app.isActive)
        }
        defer { NotificationCenter.default.removeObserver(observer) }
        for event in events { try await phone.cause(event) }
        #expect(inbox.take() == ["began", "ended shouldResume"])
        #expect(seen.values == [false, false])
        #expect(idle.take().isEmpty)
    }

    @Test(arguments: [true, false])
    func s15ABannerCallCanWaitUntilItIsAnswered(isBanner: Bool) async throws {
        try await withSimulatedPhone(.quick { $0.showsCallsAsBanners = isBanner }) { phone in
            try session.setPrefersNoInterruptionsFromSystemAlerts(true)
            let player = try play()
            try await phone.cause(.incomingCall)
            #expect(player.isPlaying == isBanner)
            try await phone.cause(.answerCall)
            #expect(!player.isPlaying)
        }
    }

    @Test func s16NumbersCastAsTheyDoOnIOS() async throws {
        try session.setActive(true)
        try await phone.cause(.alarmRings)
        let type = inbox.notifications.take().first?.userInfo?[AVAudioSessionInterruptionTypeKey]
        #expect((type as? UInt, type as? Int, (type as? NSNumber)?.uintValue) == (1, 1, 1))
    }

    @Test(arguments: [18, 26])
    func s17DeactivatingWhilePlayingStopsThePlayers(iOS: Int) async throws {
        try await withSimulatedPhone(.quick(iOS: iOS)) { phone in
            let (inbox, music) = (Inbox(), try await phone.add(.music))
            let player = try play()
            #expect(
                refusal { try session.setActive(false, options: .notifyOthersOnDeactivation) }
                    == (iOS < 26 ? .isBusy : .some(.none)))
            await phone.settle()
            #expect(!player.isPlaying)
            #expect(!phone.app.isActive)
            #expect(music.isPlaying)
            #expect(inbox.interruptions.isEmpty)
            player.play()
            player.pause()
            try session.setActive(false)
            try session.setActive(false)
        }
    }

    @Test(arguments: [
        ("notifies", ["ended shouldResume"]), ("deactivates", ["ended"]), ("mixes", ["ended"]), ("stops", []),
        ("dies", []),
        ("is suspended", []),
    ])
    func s18WhatTheVictimHears(interrupter: String, expected: [String]) async throws {
        let player = try play()
        let rival = try await Rival()
        #expect(inbox.interruptions == ["began"])
        switch interrupter {
        case "notifies", "deactivates": try await rival.leave(notifying: interrupter == "notifies")
        case "mixes": try rival.session.setCategory(.playback, options: .mixWithOthers)
        case "dies": try await rival.app.quit()
        default: rival.player.stop()
        }
        try await phone.app.bringToFront()
        await phone.advance(by: interrupter == "is suspended" ? 6 : 1)
        #expect(inbox.interruptions == expected)
        #expect(!player.isPlaying)
    }

    @Test func s18ShouldResumeIsWithheld() async throws {
        let player = try play()
        try await phone.cause(.siriListens, .siriCloses(toldToPause: true))
        player.play()
        try await phone.cause(.outgoingCall)
        _ = try await Rival()
        try await phone.cause(.endCall)
        #expect(inbox.interruptions == ["began", "ended", "began", "ended"])
    }

    @Test(arguments: [(9.9, true), (10.1, false)])
    func s18TheResumeGrantLastsTenSecondsAndOneActivation(delay: Double, isGranted: Bool) async throws {
        let player = try play()
        try await phone.cause(.lock, .alarmRings, .alarmStops)
        await phone.advance(by: delay)
        #expect(player.play() == isGranted)
        player.pause()
        #expect(try activating(.playback) == .cannotInterruptOthers)
    }

    @Test func s19EachVictimHearsFromItsOwnInterrupter() async throws {
        try session.setActive(true)
        try session.setCategory(.playback)
        let (second, third) = (try await Rival(660), try await Rival(880))
        try await third.leave()
        #expect(second.inbox.interruptions == ["began", "ended shouldResume"])
        #expect(inbox.interruptions == ["began"])
        try await phone.cause(.alarmRings, .incomingCall)
        try await second.leave()
        try await phone.cause(.endCall)
        #expect(inbox.interruptions.isEmpty)
        try await phone.cause(.alarmStops)
        #expect(inbox.interruptions == ["ended shouldResume"])
    }

    @Test func s19AVictimThatReactivatesGetsNoEnd() async throws {
        let player = try play()
        try await phone.cause(.outgoingCall)
        player.play()
        try await phone.cause(.endCall)
        #expect(inbox.interruptions == ["began"])
    }

    @Test func s20OnlyPreparingAndPlayingActivate() async throws {
        let player = try AVAudioPlayer(data: .tone(440, for: 1))
        #expect(!phone.app.isActive)
        player.prepareToPlay()
        #expect(phone.app.isActive)
        try session.setActive(false)
        player.play()
        await phone.advance(by: 2)
        player.stop()
        #expect(phone.app.isActive)
    }

    @Test func s21OtherAudioAndItsHint() async throws {
        func hints() -> [Bool] { [session.isOtherAudioPlaying, session.secondaryAudioShouldBeSilencedHint] }
        #expect(try activating(.ambient) == .some(.none))
        #expect(hints() == [false, false])
        try await phone.add(.whiteNoise)
        #expect(hints() == [true, false])
        let music = try await phone.add(.music)
        #expect(hints() == [true, true])
        try await music.finish()
        #expect(inbox.take() == ["hint begin", "hint end"])

        #expect(try activating(.playback, .mixWithOthers) == .some(.none))
        try await phone.cause(.home)
        try await music.play()
        try await phone.app.bringToFront()
        try session.setActive(false)
        try await music.finish()
        #expect(inbox.take().isEmpty)
    }

    @Test func s21PromptStyle() async throws {
        #expect(session.promptStyle == .normal)
        try await phone.cause(.outgoingCall)
        #expect(session.promptStyle == .short)
        try await phone.cause(.endCall, .siriSpeaks)
        #expect(session.promptStyle == .short)
        try await phone.cause(.siriCloses())
        try await phone.open("memos").run {
            try session.setCategory(.record)
            try session.setActive(true)
        }
        #expect(session.promptStyle == .none)
    }
}
