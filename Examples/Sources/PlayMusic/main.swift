// Plays the files named on the command line. Operate it with the media keys or playerctl.
import Foundation
import MusicPlayer

let player = try MusicPlayer(songs: CommandLine.arguments.dropFirst().map { URL(fileURLWithPath: $0) })
player.play(songAt: 0)
RunLoop.main.run()
