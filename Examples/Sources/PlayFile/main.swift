// Ordinary iOS code: it plays the file named on the command line and comes back after interruptions.
import AVFoundation

func say(_ line: String) { FileHandle.standardOutput.write(Data((line + "\n").utf8)) }

final class Finisher: NSObject, AVAudioPlayerDelegate {
    func audioPlayerDidFinishPlaying(_ player: AVAudioPlayer, successfully flag: Bool) {
        try? AVAudioSession.sharedInstance().setActive(false, options: .notifyOthersOnDeactivation)
        say("finished")
        exit(flag ? 0 : 1)
    }
}

let session = AVAudioSession.sharedInstance()
try session.setCategory(.playback, mode: .default)
try session.setActive(true)

let player = try AVAudioPlayer(contentsOf: URL(fileURLWithPath: CommandLine.arguments.last ?? ""))
let finisher = Finisher()
player.delegate = finisher

let observer = NotificationCenter.default.addObserver(
    forName: AVAudioSession.interruptionNotification, object: session, queue: .main
) { [player] notification in
    guard let raw = notification.userInfo?[AVAudioSessionInterruptionTypeKey] as? UInt,
        let type = AVAudioSession.InterruptionType(rawValue: raw)
    else { return }
    say(type == .began ? "interruption began" : "interruption ended")
    let options = notification.userInfo?[AVAudioSessionInterruptionOptionKey] as? UInt ?? 0
    if AVAudioSession.InterruptionOptions(rawValue: options).contains(.shouldResume) { player.play() }
}

player.play()
RunLoop.main.run()
