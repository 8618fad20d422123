import Foundation

extension Command {
    static let manual = Command(
        name: "manual", summary: "Print the manual page, in roff", example: "baton manual | man -l -"
    ) { _ in
        Console.print(
            #"""
            .TH BATON 1 "" "baton \#(Baton.version)" "User Commands"
            .nh
            .ad l
            .SH NAME
            baton \- play, record and convert sound, taking turns with other programs
            .SH SYNOPSIS
            .B baton
            .IR COMMAND " [" ARGUMENT ...]
            .br
            .BR baton " " \-\-help | \-\-version
            .SH DESCRIPTION
            Baton is \#(roff(Baton.purpose)).
            Every command has
            .BR \-\-help .
            .SH COMMANDS
            \#(Baton.commands.map(\.manualSection).joined(separator: "\n"))
            .SH FILES
            \#(entries(files))
            .SH ENVIRONMENT
            \#(entries(variables))
            .SH EXIT STATUS
            0 for success, 1 for failure, and 2 for wrong usage.
            .SH SEE ALSO
            The rest of the manual is in
            .I share/doc/baton/docs
            under the installation's prefix.
            """#)
    }

    private static let files = [
        ("/etc/baton/baton.conf", "The system's configuration. baton config example prints one with comments."),
        ("~/.config/baton/baton.conf", "The user's configuration, which wins."),
        (
            "~/.local/state/baton/",
            "The silent switch, and the journals of volumes and profiles that are to be put back."
        ),
        ("~/.local/share/baton/library.sqlite", "The music index."),
        ("~/.cache/baton/artwork/", "Artwork for the desktop's media controls."),
    ]

    private static let variables = [
        ("BATON_BACKEND", "server, or alsa to play and record without a sound server. It overrides the configuration."),
        ("BATON_SYSTEM_CONFIG", "The file to read in place of /etc/baton/baton.conf."),
        ("BATON_NETWORK_TIMEOUT", "The seconds to wait for a server that does not answer. The default is 10."),
        ("BATON_TAG_ENCODING", "The encoding of tags, playlists and scenarios that do not declare one."),
        ("PULSE_SINK", "The output to play on, as --output chooses it."),
        ("PULSE_SERVER", "The address of the sound server."),
        ("SSL_CERT_FILE", "The certificates to trust for https."),
        (
            "XDG_CONFIG_HOME, XDG_STATE_HOME, XDG_DATA_HOME, XDG_CACHE_HOME",
            "The folders that replace those under FILES."
        ),
        ("NO_COLOR", "Turns colours off."),
    ]

    private static func entries(_ rows: [(String, String)]) -> String {
        rows.map { ".TP\n\\fB\(roff($0))\\fR\n\(roff($1))" }.joined(separator: "\n")
    }

    private var manualSection: String {
        let rows = options.map { option in
            ".TP\n\\fB\(roff(option.name))\\fR\(option.value.map { " \\fI\(roff($0))\\fR" } ?? "")\n\(roff(option.help))"
        }
        let prose = [summary + ".", details].filter { !$0.isEmpty }.map(roff)
        return ([".SS \(roff(usage))"] + prose + rows + [".PP", "Example: \\fB\(roff(example))\\fR"])
            .joined(separator: "\n")
    }
}

/// Plain text as roff in ASCII, which every formatter reads whatever its locale.
private func roff(_ text: String) -> String {
    let special: [Unicode.Scalar: String] = ["\\": #"\e"#, "-": #"\-"#, "\"": #"\(dq"#, "'": #"\(aq"#]
    return text.split(separator: "\n").map { line in
        (line.hasPrefix(".") ? #"\&"# : "")
            + line.unicodeScalars.map {
                special[$0] ?? ($0.isASCII ? String($0) : String(format: #"\[u%04X]"#, $0.value))
            }
            .joined()
    }.joined(separator: "\n")
}
