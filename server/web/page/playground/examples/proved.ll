; (select c, a, b) - zext c  =>  select c, a - 1, b
define i64 @src(i1 %c, i64 %a, i64 %b) {
  %s = select i1 %c, i64 %a, i64 %b
  %z = zext i1 %c to i64
  %r = sub i64 %s, %z
  ret i64 %r
}

define i64 @tgt(i1 %c, i64 %a, i64 %b) {
  %less = add i64 %a, -1
  %r = select i1 %c, i64 %less, i64 %b
  ret i64 %r
}
