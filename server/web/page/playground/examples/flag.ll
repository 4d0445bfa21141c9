; (x + 1) + y  =>  (x + y) + 1. May the target keep nsw?
define i8 @src(i8 %x, i8 %y) {
  %inner = add nsw i8 %x, 1
  %sum = add nsw i8 %inner, %y
  ret i8 %sum
}

define i8 @tgt(i8 %x, i8 %y) {
  %inner = add nsw i8 %x, %y
  %sum = add nsw i8 %inner, 1
  ret i8 %sum
}
