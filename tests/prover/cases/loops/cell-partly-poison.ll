; expect: refuted
; needs: poison
; z3: skip
; The wide load is poison if any of its bytes is, so it cannot stand for the narrow one.

@in = global i16 0
@out = global i16 0

define i8 @src() {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %head ]
  %narrow = load i8, ptr @in
  %wide = load i16, ptr @in, align 1
  store i16 %wide, ptr @out, align 1
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 6
  br i1 %more, label %head, label %done
done:
  ret i8 %narrow
}

define i8 @tgt() {
entry:
  %wide = load i16, ptr @in, align 1
  %narrow = trunc i16 %wide to i8
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %head ]
  store i16 %wide, ptr @out, align 1
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 6
  br i1 %more, label %head, label %done
done:
  ret i8 %narrow
}
