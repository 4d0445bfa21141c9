; passes: vector-combine
define i8 @f(ptr %p) {
  %v = load <8 x i8>, ptr %p, align 1
  %r = extractelement <8 x i8> %v, i3 -4
  ret i8 %r
}
