; expect: not proved
; The source cannot win by choosing to free an object that lives on.
declare void @h()

declare void @free(ptr)

define i8 @src(ptr %p) {
  %c = freeze i1 poison
  br i1 %c, label %a, label %b
a:
  call void @free(ptr %p)
  ret i8 0
b:
  call void @h()
  %x = load i8, ptr %p
  ret i8 0
}

define i8 @tgt(ptr %p) {
  call void @h()
  ret i8 1
}
