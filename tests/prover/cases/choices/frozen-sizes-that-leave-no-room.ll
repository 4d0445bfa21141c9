; expect: not proved
; The source cannot win by choosing sizes that do not fit in memory.
declare ptr @malloc(i64)

define i8 @src() {
  %n = freeze i64 poison
  %a = call ptr @malloc(i64 %n)
  %b = call ptr @malloc(i64 %n)
  %c = call ptr @malloc(i64 %n)
  %k = icmp ult ptr %a, %b
  %l = icmp ult ptr %b, %c
  %m = and i1 %k, %l
  %r = zext i1 %m to i8
  ret i8 %r
}

define i8 @tgt() {
  ret i8 7
}
