; expect: not proved
; z3: skip
; Making progress is not returning.

declare void @tick() willreturn nounwind

define void @src() mustprogress {
entry:
  br label %head
head:
  call void @tick()
  br label %head
}

define void @tgt() mustprogress willreturn {
entry:
  br label %head
head:
  call void @tick()
  br label %head
}
