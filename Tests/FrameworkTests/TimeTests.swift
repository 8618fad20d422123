import AVFoundation
import Testing

struct TimeTests {
    func parts(_ time: CMTime) -> [Int64] { [time.value, Int64(time.timescale)] }

    @Test func arithmeticIsExact() {
        let (third, seventh) = (CMTime(value: 1, timescale: 3), CMTimeMake(value: 1, timescale: 7))
        #expect(parts(third + seventh) == [10, 21])
        #expect(parts(CMTimeSubtract(seventh, third)) == [-4, 21])
        #expect(CMTimeMultiply(third, multiplier: 3) == CMTime(value: 600, timescale: 600))
        #expect(parts(CMTimeMultiplyByRatio(third, multiplier: 2, divisor: -5)) == [-2, 15])
        #expect(
            (0..<44_100).reduce(CMTime.zero) { sum, _ in sum + CMTime(value: 1, timescale: 44_100) }
                == CMTime(value: 1, timescale: 1))
        #expect(CMTime(value: .max - 1, timescale: 3) < CMTime(value: .max, timescale: 3))
        #expect(Set([third, CMTime(value: 200, timescale: 600)]).count == 1)
    }

    @Test func whatDoesNotFitIsRoundedOrInfinite() {
        let sum = CMTime(value: 1, timescale: 99_991) + CMTime(value: 1, timescale: 99_989)
        #expect((sum.timescale, sum.hasBeenRounded) == (1_000_000_000, true))
        let huge = CMTime(value: .max, timescale: 2)
        #expect(parts(huge + huge) == [.max, 1])
        #expect((huge + huge + huge).isPositiveInfinity)
        #expect(CMTime(seconds: 1e300, preferredTimescale: 600).isPositiveInfinity)
    }

    @Test func secondsAndScales() {
        #expect(parts(CMTime(seconds: 0.29, preferredTimescale: 100)) == [29, 100])
        #expect(parts(CMTimeMakeWithSeconds(1.9, preferredTimescale: 1)) == [1, 1])
        #expect(CMTimeGetSeconds(CMTime(seconds: 0.5, preferredTimescale: CMTimeScale(NSEC_PER_SEC))) == 0.5)
        let methods: [CMTimeRoundingMethod] = [
            .default, .roundTowardZero, .roundAwayFromZero, .quickTime, .roundTowardPositiveInfinity,
            .roundTowardNegativeInfinity,
        ]
        #expect(
            methods.map { CMTime(value: -5, timescale: 10).convertScale(1, method: $0).value } == [
                -1, 0, -1, -1, 0, -1,
            ])
    }

    @Test func specialTimes() {
        let ordered: [CMTime] = [.negativeInfinity, .zero, .indefinite, .positiveInfinity, .invalid]
        #expect(ordered.reversed().sorted() == ordered)
        #expect(ordered.map(\.isNumeric) == [false, true, false, false, false])
        #expect(CMTime.indefinite.seconds.isNaN)
        #expect(CMTime.indefinite.isIndefinite)
        #expect(!(CMTime.positiveInfinity + .negativeInfinity).isValid)
        #expect(CMTime.zero - .positiveInfinity == .negativeInfinity)
        #expect(CMTime.zero + .indefinite == .indefinite)
        #expect(!CMTime(value: 1, timescale: 0).isValid)
        #expect(!CMTime(seconds: .nan, preferredTimescale: 1).isValid)
    }

    @Test func ranges() {
        func range(_ start: Int64, _ end: Int64) -> CMTimeRange {
            .init(start: .init(value: start, timescale: 1), end: .init(value: end, timescale: 1))
        }
        #expect(range(1, 4).union(range(6, 8)) == range(1, 8))
        #expect(range(1, 7).intersection(range(6, 8)) == range(6, 7))
        #expect(range(1, 4).intersection(range(6, 8)).isEmpty)
        #expect([1, 4].map { range(1, 4).containsTime(CMTime(value: $0, timescale: 1)) } == [true, false])
        #expect(!range(4, 1).isValid)
        #expect(NSValue(timeRange: range(1, 4)).timeRangeValue == range(1, 4))
        #expect(NSValue(time: range(1, 4).end) == NSValue(time: CMTime(value: 8, timescale: 2)))
    }
}
