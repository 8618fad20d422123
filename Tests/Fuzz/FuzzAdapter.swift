@testable import BatonAdapter

func fuzzAdapter(_ bytes: [UInt8]) {
    let file = SourceFile(path: "/app/Player.swift", bytes: bytes)
    let adapter = Adapter([file], hasResources: true)
    _ = adapter.adaptationCheck(forFile: 0)
    let body = adapter.rewritten(0).edits.applied()
    precondition(lineBreaks(in: body) == lineBreaks(in: bytes), "The copy's lines have moved")
}

/// Each is LF, CRLF or CR. They must keep their kinds too, because editors count a lone CR and the compiler does not.
private func lineBreaks(in bytes: [UInt8]) -> [Character] {
    Array(String(decoding: bytes, as: UTF8.self)).filter { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }
}
