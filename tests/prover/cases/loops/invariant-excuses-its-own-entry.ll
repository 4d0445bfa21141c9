; expect: refuted
; z3: skip
; No counter is below a bound of zero, and assuming that one is must not rule that bound out.

define i1 @src(i32 noundef %x) {
entry:
  %mixed = mul i32 %x, 40503
  %n = xor i32 %mixed, 123456789
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %head ]
  %inside = icmp ult i32 %i, %n
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %head, label %done
done:
  ret i1 %inside
}

define i1 @tgt(i32 noundef %x) {
entry:
  %mixed = mul i32 %x, 40503
  %n = xor i32 %mixed, 123456789
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %head ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %head, label %done
done:
  ret i1 true
}
