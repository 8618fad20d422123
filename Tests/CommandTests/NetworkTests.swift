import Foundation
import TestSupport
import Testing

struct NetworkTests {
    static let sweep = "0.25*sin(2*PI*(200*t+50*t*t))|0.25*sin(2*PI*330*t)"

    let files = Scratch()
    let scratch = Scratch()

    func play(_ arguments: String..., environment extra: [String: String] = [:]) throws -> Program {
        let environment = Program.isolatedEnvironment().merging(extra) { $1 }
        return try Program.run(
            [Places.baton, "play", "--to", "out.wav"] + arguments, environment: environment, in: scratch.url)
    }

    func sound(of run: Program) throws -> Samples {
        try #require(run.status == 0, "\(run.errors)")
        return try Samples(file: scratch["out.wav"])
    }

    func makeHLS(_ options: String...) throws {
        try files.audio(
            "list.m3u8", Self.sweep, seconds: 12,
            ["-c:a", "aac", "-hls_time", "3", "-hls_playlist_type", "vod"] + options)
    }

    @Test(
        arguments: ["a.mp3", "a.m4a", "a.flac", "a.wav"],
        ["plain", "redirect", "drop", "whole", "capped", "busy", "forgetful"])
    func notASampleIsLostOrRepeated(name: String, manner: String) throws {
        let file = try files.audio(name, Self.sweep, seconds: 12)
        let server = try WebServer(files)
        let local = try sound(of: play(file.path))
        #expect(try sound(of: play(server["\(manner)/\(name)"])) == local)
        #expect(local.duration == 12)
        if manner == "drop" { #expect(server.requests.count >= 3) }
    }

    @Test(arguments: ["a.wav", "a.m4a", "a.mp3"])
    func seeksAreExactAndUseRanges(name: String) throws {
        let file = try files.audio(
            name, "random(0)-0.5|0", seconds: 120, ["-b:a", "192k", "-movflags", "faststart", "-aac_coder", "fast"])
        let server = try WebServer(files)
        let local = try sound(of: play("--start", "118", file.path))
        #expect(try sound(of: play("--start", "118", "--precise", server["plain/\(name)"])) == local)
        let offsets = server.requests.compactMap { $0.firstMatch(of: #/bytes=(\d+)/#).flatMap { Int($0.1) } }
        // An MP3 has no index, so the only exact way is to read up to the place.
        #expect(name == "a.mp3" || offsets.contains { $0 > 1_000_000 })
    }

    @Test(arguments: [
        [], ["-hls_segment_type", "fmp4"],
        ["-hls_enc", "1", "-hls_enc_key", "0123456789abcdef", "-hls_enc_key_url", "key"],
        ["-hls_flags", "single_file"],
    ])
    func hlsPlaysWholeAndSeeks(options: [String]) throws {
        try files.write("key", "0123456789abcdef")
        let encoder = [
            "ffmpeg", "-v", "error", "-f", "lavfi", "-i", "aevalsrc='\(Self.sweep)':s=48000:d=12", "-hls_time", "3",
            "-hls_playlist_type", "vod",
        ]
        try #require(Program.run(encoder + options + ["list.m3u8"], in: files.url).status == 0)
        if options.contains("-hls_enc") {
            try? FileManager.default.copyItem(at: files["list.m3u8.key"], to: files["key"])
        }
        let server = try WebServer(files)
        let whole = try sound(of: play(server["drop/list.m3u8"]))
        #expect(whole.duration ≈ (12.02 ± 0.04))
        #expect(whole[0.1..<11.9].gain(330, channel: 1) ≈ (1 ± 0.02))
        let rest = try sound(of: play("--start", "7", server["redirect/list.m3u8"]))
        #expect(rest.frames == whole.frames - 7 * 48_000)
        #expect(rest.largestDifference(from: whole[7..<13]) < 0.01)
    }

    @Test(arguments: ["a.mp3", "a.flac", "a.wav"])
    func aReplyWithNoLengthPlaysToItsEndOnce(name: String) throws {
        try files.audio(name, seconds: 4)
        let server = try WebServer(files)
        #expect(try sound(of: play(server["unsized/\(name)"])).duration ≈ (4 ± 0.03))
        #expect(server.requests.count == 1)
    }

    /// A constant bit rate gives the exact place, and a table or an average one near it.
    @Test(arguments: [
        ("a.mp3", ["-b:a", "128k"], 0.0001), ("a.mp3", ["-b:a", "128k", "-write_xing", "0"], 0.03),
        ("a.mp3", ["-q:a", "2"], 0.7),
        ("a.aac", ["-b:a", "128k", "-aac_coder", "fast"], 3),
    ])
    func aFarSeekInAStreamWithNoIndexSkipsWhatComesBefore(name: String, options: [String], tolerance: Double) throws {
        let file = try files.audio(
            name, "0.25*sin(2*PI*(200*t+5*t*t))|random(0)/9", seconds: 100, rate: 44_100, options)
        let server = try WebServer(files)
        let (local, remote) = (
            try sound(of: play("--start", "90", file.path)),
            try sound(of: play("--start", "90", server["plain/\(name)"]))
        )
        #expect(remote.duration ≈ (local.duration ± tolerance))
        #expect(tolerance > 0.01 || remote.largestDifference(from: local) < 0.001)
        let (size, offsets) = (
            try Data(contentsOf: file).count,
            server.requests.compactMap { $0.firstMatch(of: #/bytes=(\d+)/#).flatMap { Int($0.1) } }
        )
        #expect(offsets.contains { (size * 8 / 10..<size * 95 / 100).contains($0) })
    }

    @Test func hlsFollowsRedirectsKeepsCookiesAndSendsAddressesAsTheyAre() throws {
        try makeHLS("-hls_segment_filename", files["part%d"].path)
        let list = try String(contentsOf: files["list.m3u8"], encoding: .utf8)
        try files.write("list.m3u8", list.replacing(#/part\d/#) { "\($0.0)?sign=x%2Fy|z" })
        try files.write("master.m3u8", "#EXTM3U\n#EXT-X-STREAM-INF:BANDWIDTH=1\n../login/list.m3u8\n")
        let server = try WebServer(files)
        #expect(try sound(of: play(server["redirect/master.m3u8?a=%2F|"])).duration ≈ (12.02 ± 0.04))
        #expect(server.requests.first?.hasPrefix("redirect master.m3u8?a=%2F| ") == true)
        #expect(server.requests.contains { $0.hasPrefix("members part3?sign=x%2Fy|z ") })
    }

    @Test(arguments: [
        (nil, "list2.ts: not found (HTTP 404)"), ("", "list2.ts: is empty"), ("<html>Sign in", "a web page"),
    ])
    func aMissingSegmentIsAnErrorAndNotAGap(replacement: String?, cause: String) throws {
        try makeHLS()
        try FileManager.default.removeItem(at: files["list2.ts"])
        if let replacement { try files.write("list2.ts", replacement) }
        let server = try WebServer(files)
        expectOneLine(try play(server["plain/list.m3u8"]), status: 1, saying: cause)
        #expect(try Samples(file: scratch["out.wav"]).duration ≈ (6 ± 0.2))
    }

    @Test(arguments: [
        ("plain/gone.mp3", "HTTP 404"), ("broken/a.mp3", "HTTP 500"), ("loop/a.mp3", "redirects in a loop"),
        ("unsized-cut/a.mp3", "ended early"),
        ("chunked-cut/a.mp3", "ended early"), ("changing/a.mp3", "has changed"), ("plain/page.mp3", "HTML"),
        ("truncate/a.mp3", "ended early"),
        ("silent/a.mp3", "timed out"), ("stall/a.mp3", "timed out"), ("refused", "refused"),
    ])
    func eachFailureSaysWhich(path: String, cause: String) throws {
        try files.audio("a.mp3", seconds: 20)
        try files.write("page.mp3", "\n<!DOCTYPE html><html><body>Please sign in</body></html>")
        let server = try WebServer(files)
        if path == "refused" { try server.stop() }
        let timeout = cause == "timed out" ? ["BATON_NETWORK_TIMEOUT": "0.5"] : [:]
        expectOneLine(try play(server[path], environment: timeout), status: 1, saying: cause)
    }

    @Test func certificatesAreVerified() throws {
        try files.audio("a.mp3")
        let (server, impostor) = (
            try WebServer(files, certifiedName: "localhost"), try WebServer(files, certifiedName: "example.org")
        )
        let plain = try WebServer(files)
        try files.write(
            "list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n\(server["plain/a.mp3"])\n#EXT-X-ENDLIST\n")
        for address in [server["plain/a.mp3"], plain["redirect/" + server["plain/a.mp3"]], plain["plain/list.m3u8"]] {
            expectOneLine(try play(address), status: 1, saying: "certificate")
        }
        #expect(server.requests.isEmpty)
        func trusting(_ server: WebServer) throws -> Program {
            try play(server["plain/a.mp3"], environment: ["SSL_CERT_FILE": #require(server.certificate).path])
        }
        expectOneLine(try trusting(impostor), status: 1, saying: "certificate")
        #expect(try sound(of: trusting(server)).duration == 1)
    }

    @Test(arguments: ["list.m3u", "list.m3u8", "disguised.mp3", "redirect"])
    func nothingRemoteCanOpenALocalFile(name: String) throws {
        let secret = try scratch.audio("private.mp3")
        let hls = "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n\(secret.absoluteString)\n#EXT-X-ENDLIST\n"
        try files.write(name, name == "list.m3u" ? secret.absoluteString : hls)
        let server = try WebServer(files)
        #expect(
            try play(server[name == "redirect" ? "redirect/" + secret.absoluteString : "plain/" + name]).status == 1)
        #expect(!FileManager.default.fileExists(atPath: scratch["out.wav"].path))
    }

    @Test func aLocalFileThatIsNoPlaylistByNameOpensNothing() throws {
        let server = try WebServer(files)
        try scratch.write(
            "song.mp3", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n\(server["plain/a.mp3"])\n#EXT-X-ENDLIST\n")
        expectOneLine(try play("song.mp3"), status: 1, saying: "not audio")
        #expect(server.requests.isEmpty)
    }

    @Test func aRemoteListPlaysItsEntries() throws {
        try files.audio("a.flac")
        try files.write("list.m3u", "a.flac\r\n/plain/a.flac\r\n")
        let server = try WebServer(files)
        #expect(try sound(of: play(server["plain/list.m3u"])).duration == 2)
    }
}
