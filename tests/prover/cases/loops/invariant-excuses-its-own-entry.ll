; expect: refuted
; z3: skip
; No counter is below a bound of zero, and assuming that one is must not rule that bound out.

define i1 @src(i16 noundef %x) {
entry:
  %square = mul i16 %x, %x
  %high = lshr i16 %square, 7
  %mixed = add i16 %high, %x
  %n = xor i16 %mixed, 12347
  br label %head
head:
  %i = phi i16 [ 0, %entry ], [ %next, %head ]
  %inside = icmp ult i16 %i, %n
  %next = add i16 %i, 1
  %more = icmp ult i16 %next, %n
  br i1 %more, label %head, label %done
done:
  ret i1 %inside
}

define i1 @tgt(i16 noundef %x) {
entry:
  %square = mul i16 %x, %x
  %high = lshr i16 %square, 7
  %mixed = add i16 %high, %x
  %n = xor i16 %mixed, 12347
  br label %head
head:
  %i = phi i16 [ 0, %entry ], [ %next, %head ]
  %next = add i16 %i, 1
  %more = icmp ult i16 %next, %n
  br i1 %more, label %head, label %done
done:
  ret i1 true
}
