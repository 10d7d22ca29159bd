import Testing

/// On the iPhone 13, which is 390 x 844 with insets of 47 and 34.
struct SnapKitTests {
    @Test(
        arguments: [
            ("$0.edges.equalToSuperview().inset(10)", [10, 10, 370, 824]),
            (
                "$0.edges.equalTo(view.safeAreaLayoutGuide).inset(UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4))",
                [2, 48, 384, 759]
            ),
            (
                "$0.center.equalToSuperview(); $0.size.equalTo(CGSize(width: 90, height: 44))",
                [150, 400, 90, 44]
            ),
            (
                "$0.top.left.equalTo(20); $0.width.equalToSuperview().dividedBy(3); $0.height.equalTo(box.snp.width).multipliedBy(2)",
                [20, 20, 130, 260]
            ),
            (
                "$0.bottom.trailing.equalToSuperview().offset(-4); $0.size.equalTo(500).priority(.low); $0.size.lessThanOrEqualTo(86)",
                [300, 754, 86, 86]
            ),
        ] as [(String, [Double])])
    func makesConstraints(body: String, frame: [Double]) throws {
        #expect(try CodeApp("box.snp.makeConstraints { \(body) }").frames()["box"] == frame)
    }

    @Test(
        arguments: [
            ("box.snp.updateConstraints { $0.size.equalTo(20) }", [5, 5, 20, 20]),
            ("side?.update(offset: 30)", [5, 5, 30, 30]),
            ("box.snp.remakeConstraints { $0.edges.equalToSuperview() }", [0, 0, 390, 844]),
        ] as [(String, [Double])])
    func changesThem(line: String, frame: [Double]) throws {
        let made = "box.snp.makeConstraints { $0.top.left.equalTo(5); side = $0.size.equalTo(10).constraint }"
        #expect(try CodeApp(made + "\n" + line, members: "var side: Constraint?").frames()["box"] == frame)
    }
}
