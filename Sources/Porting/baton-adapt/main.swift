// The BatonPort plugin's tool:
//   baton-adapt CHECKS [--resources] (--keep FILE | --copy FILE COPY)...
// Files that are kept are compiled as they are. Errors for those that needed adapting go to CHECKS.

import BatonAdapter
import BatonSupport
import Foundation

func fail(_ message: String) -> Never {
    FileHandle.standardError.write(Data("error: \(message)\n".utf8))
    exit(1)
}

/// An unchanged file keeps its date, so that it is not compiled again.
func write(_ bytes: [UInt8], to path: String) {
    let (url, data) = (URL(fileURLWithPath: path), Data(bytes))
    guard (try? Data(contentsOf: url)) != data else { return }
    do {
        try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
        try data.write(to: url, options: .atomic)
    } catch {
        fail("Cannot write \(path): \(error.localizedDescription)")
    }
}

var arguments = CommandLine.arguments.dropFirst()
guard let checks = arguments.popFirst() else { fail("The BatonPort plugin runs this tool") }
var hasResources = false
var files: [SourceFile] = []
var copies: [String?] = []
while let option = arguments.popFirst() {
    if option == "--resources" {
        hasResources = true
        continue
    }
    guard ["--keep", "--copy"].contains(option), let path = arguments.popFirst() else { fail("Unexpected \(option)") }
    guard let data = try? Data(contentsOf: URL(fileURLWithPath: path), options: .alwaysMapped) else {
        fail("Cannot read \(path)")
    }
    guard data.count <= Limits.largestSourceFile else {
        fail("\(path): a source file may be \(Limits.text(ofSize: Limits.largestSourceFile)) at most")
    }
    files.append(SourceFile(path: path, bytes: Array(data)))
    copies.append(option == "--copy" ? arguments.popFirst() : nil)
}

let adapter = Adapter(files, hasResources: hasResources)
var checkSource = ""
for (number, copy) in copies.enumerated() {
    if let copy {
        write(adapter.adaptedCopy(ofFile: number), to: copy)
    } else {
        checkSource += adapter.adaptationCheck(forFile: number)
    }
}
write(Array(checkSource.utf8), to: checks)
