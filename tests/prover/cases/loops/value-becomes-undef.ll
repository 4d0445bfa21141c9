; expect: refuted
; z3: skip
; The value is defined on entry and undef later, when doubling it is not adding it to itself.

define i8 @src(i8 noundef %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %head ]
  %v = phi i8 [ 0, %entry ], [ undef, %head ]
  %r = mul i8 %v, 2
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, %n
  br i1 %more, label %head, label %done
done:
  ret i8 %r
}

define i8 @tgt(i8 noundef %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %head ]
  %v = phi i8 [ 0, %entry ], [ undef, %head ]
  %r = add i8 %v, %v
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, %n
  br i1 %more, label %head, label %done
done:
  ret i8 %r
}
