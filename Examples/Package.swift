// swift-tools-version: 6.2
import PackageDescription

// On Apple's platforms the same sources use the system's frameworks.
let avFoundation = Target.Dependency.product(
    name: "AVFoundation", package: "Baton", condition: .when(platforms: [.linux]))

let package = Package(
    name: "Examples",
    dependencies: [.package(name: "Baton", path: "..")],
    targets: [
        .executableTarget(name: "PlayFile", dependencies: [avFoundation]),
        .target(name: "PodcastPlayer", dependencies: [avFoundation]),
        .testTarget(
            name: "PodcastPlayerTests",
            dependencies: ["PodcastPlayer", .product(name: "BatonTesting", package: "Baton")]),
    ]
)
