// swift-tools-version: 6.2
import PackageDescription

/// Per-sample code is about sixty times slower unoptimised, which would make users' debug tests crawl.
let alwaysOptimised: [SwiftSetting] = [.unsafeFlags(["-O"])]

func module(
    _ path: String, _ dependencies: [Target.Dependency] = [], settings: [SwiftSetting] = []
) -> Target {
    let name = String(path.split(separator: "/")[1])
    return .target(name: name, dependencies: dependencies, path: "Sources/\(path)", swiftSettings: settings)
}

// Each layer imports only the layers listed before it.
let system: [Target] = [
    .systemLibrary(name: "CPulse", path: "Sources/System/CPulse"),
    .systemLibrary(name: "CSndfile", path: "Sources/System/CSndfile"),
    .systemLibrary(name: "CSystemd", path: "Sources/System/CSystemd"),
    .target(name: "CFFmpeg", path: "Sources/System/CFFmpeg"),
    .target(name: "CSoundTouch", path: "Sources/System/CSoundTouch", linkerSettings: [.linkedLibrary("SoundTouch")]),
]

let core: [Target] = [
    module("Core/BatonPolicy"),
    module("Core/BatonMixer", settings: alwaysOptimised),
    module("Core/BatonCodecs", ["BatonMixer", "CFFmpeg", "CSndfile"]),
]

let package = Package(
    name: "Baton",
    targets: system + core
)
