import LinearConstraints

var system = LinearSystem()
let width = system.addVariable("width")
system.add((width >= 100).priority(501))
system.add((width == 90).priority(500))
system.add((width == 10).priority(10))
print(try system.solve()[width])
