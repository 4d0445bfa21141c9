; expect: not proved
; The source cannot win by choosing the address that the model keeps its local away from.
define i8 @src() {
  %a = alloca i8
  %f = freeze ptr poison
  %c = icmp eq ptr %a, %f
  %r = zext i1 %c to i8
  ret i8 %r
}

define i8 @tgt() {
  ret i8 7
}
